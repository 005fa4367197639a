; Water: each body is given a water plane, and floats as deep as its density says.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Water: density grows from left to right, and the last ones sink", "Space: push them under")
AddFloor()
LookAt(0, 1.5, 0, 19, 24, 15)

Const waterLevel# = 3, waterDensity# = 1000, floaters = 18

water = Sized(CreateCube(), 16, waterLevel, 10)
PositionEntity water, 0, waterLevel / 2, 0
EntityColor water, 40, 150, 225
EntityAlpha water, 0.45

phWorldCreate(1)

Dim bodies(floaters)
For i = 0 To floaters - 1
	column = i / 3
	x# = 2.4 * column - 6 : z# = 3 * (i Mod 3) - 3 : hue# = 70 - 22 * column
	Select i Mod 3
		Case 0 : body = phxBoxBody(Prop(Sized(CreateCube(), 1.6, 1, 1.6), x, 5, z, hue), 1)
		Case 1 : body = phxSphereBody(Prop(Sized(CreateSphere(16), 1.5, 1.5, 1.5), x, 6, z, hue), 1)
		Case 2 : body = phxCapsuleBody(Prop(phxCapsuleMesh(0.5, 2.4, 12), x, 7, z, hue), 1)
	End Select
	phBodySetRot(body, Rnd(20, 40), 0, 0)
	phBodySetMass(body, phBodyGetVolume(body) * waterDensity * (0.15 + 0.2 * column))

	; A point of the surface, its normal, the density, and the linear and angular damping.
	phBodySetWater(body, 0, waterLevel, 0, 0, 1, 0, waterDensity, 2, 2)
	bodies(i) = body
Next

While Not KeyHit(keyEscape)
	If KeyHit(keySpace)
		For i = 0 To floaters - 1
			phBodySetVel(bodies(i), 0, -2, 0)
		Next
	EndIf

	phWorldStep(1.0 / 60)
	ShowFrame()
Wend
End
