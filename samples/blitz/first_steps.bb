; First steps: make a world, give each entity a body, and step the world once a frame.

Include "shared/scenery.bb"

OpenScene("First steps", "Space: toss the cubes")
AddFloor()
LookAt(0, 1.5, 0, 14, 20, 20)

phWorldCreate(1)  ; 1 adds a floor at y = 0

Const cubes = 40
Dim bodies(cubes)
For i = 1 To cubes
	cube = Prop(Sized(CreateCube(), 1, 1, 1), 0, 0, 0, 9 * i)

	bodies(i) = phBodyCreateBox(1, 1, 1, 10)  ; three sizes and a mass
	phBodySetPos(bodies(i), Rnd(-1, 1), 1.8 * i, Rnd(-1, 1))
	phBodySetRot(bodies(i), Rnd(360), Rnd(360), 0)
	phBodySetEntity(bodies(i), cube)  ; from now on the cube follows the body
Next

While Not KeyHit(keyEscape)
	If KeyHit(keySpace)
		For i = 1 To cubes
			phBodySetVel(bodies(i), -phBodyGetX(bodies(i)) / 2, Rnd(2, 9), -phBodyGetZ(bodies(i)) / 2)
			phBodySetOmega(bodies(i), Rnd(-3, 3), Rnd(-3, 3), Rnd(-3, 3))
		Next
	EndIf

	phWorldStep(1.0 / 60)
	ShowFrame()
Wend

phWorldDestroy()
End
