; A character: it climbs stairs and ramps, refuses steep slopes, crawls, rides a platform and pushes crates.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("A character", "WASD: walk     Space: jump     C: crouch")
AddFloor()
LookAt(0, 1, 0, 12, 24, 0)

phWorldCreate(1)

For i = 1 To 8
	phxBoxBody(Block(0, 0.125 * i, 0.5 * i - 2, 3, 0.25 * i, 0.5, 200 + 4 * i), 0)
Next
phxBoxBody(Block(0, 1, 3.75, 3, 2, 3, 235), 0)
AddRamp(-1.5, -5, 140)
AddRamp(1.5, 1.1, 0)

phxBoxBody(Block(5, 1.4, 1, 3, 0.3, 2, 280), 0)
phxBoxBody(Block(3.65, 0.625, 1, 0.3, 1.25, 2, 280), 0)
phxBoxBody(Block(6.35, 0.625, 1, 0.3, 1.25, 2, 280), 0)
For i = 0 To 3
	phxBoxBody(Block(-3.5 - i Mod 2, 0.4 + 0.8 * (i / 2), -0.5, 0.8, 0.8, 0.8, 25 + 12 * i), 10)
Next

ferry = phxBoxBody(Block(0, 1.85, 6.8, 3, 0.3, 3, 180), 0)
phBodySetKinematic(ferry, 1)

mesh = phxCapsuleMesh(0.35, 1.8)
PositionMesh mesh, 0, 0.9, 0  ; a character's origin is at its feet
hero = phCharacterCreate(0.35, 1.8, 80)
phBodySetPos(hero, 0, 0, -4.5)
phBodySetEntity(hero, Prop(mesh, 0, 0, 0, 20))

While Not KeyHit(keyEscape)
	phCharacterSetHeight(hero, 1.8 - 0.8 * KeyDown(keyC))  ; it stands up only where there is room
	ScaleEntity mesh, 1, phCharacterGetHeight(hero) / 1.8, 1

	across = KeyDown(keyD) - KeyDown(keyA) : ahead = KeyDown(keyW) - KeyDown(keyS)
	heading# = EntityYaw(cameraArm) - ATan2(across, ahead)
	speed# = 2.2 * phCharacterGetHeight(hero) * (across <> 0 Or ahead <> 0)
	phCharacterWalk(hero, -speed * Sin(heading), speed * Cos(heading))
	If KeyHit(keySpace) Then phCharacterJump(hero, 5)

	seconds# = Elapsed()
	clock# = clock + seconds
	phBodySetVel(ferry, 2 * Cos(30 * clock), 0, 0)
	phWorldUpdate(seconds)

	If phCharacterGetGround(hero) = 0
		sceneTitle = "A character, with no footing"
	Else
		sceneTitle = "A character, on a slope of " + Int(ACos(phCharacterGetGroundNY(hero))) + " degrees"
	EndIf
	PositionEntity cameraArm, EntityX(mesh), EntityY(mesh) + 1, EntityZ(mesh)
	ShowFrame()
Wend
End

; A wedge that leads from the top of the stairs, at x, down to the floor.
Function AddRamp(x#, run#, hue#)
	wedge = CreateCube()
	FitMesh wedge, -Abs(run) * (run < 0), 0, -1.5, Abs(run), 2, 3
	surface = GetSurface(wedge, 1) : slope# = ATan2(2, Abs(run))
	For v = 0 To CountVertices(surface) - 1
		If VertexY(surface, v) > 1 Then VertexCoords surface, v, 0, 2, VertexZ(surface, v)
		If VertexNY(surface, v) > 0.5 Or VertexNX(surface, v) * run > 0.5 Then VertexNormal surface, v, Sgn(run) * Sin(slope), Cos(slope), 0
	Next
	phxHullBody(Prop(wedge, x, 0, 3.75, hue), 0)
End Function
