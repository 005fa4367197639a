; A level: a model and all its children become one static body. Sparks fly wherever the contact list shows a hard hit.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("A level, with sparks at the contacts", "Space: all back to the top")
AddFloor()
LookAt(0, 5, 0, 21, 14, 20)

Type Spark
	Field mesh, life, vx#, vy#, vz#
End Type

phWorldCreate(1)

; A real game would use LoadMesh or LoadAnimMesh here.
model = CreatePivot()
For i = 0 To 2
	side = 1 - 2 * (i And 1)
	chute = Sized(CreateCube(), 9, 0.3, 3)
	For rail = -1 To 1 Step 2
		wall = CreateCube()
		FitMesh wall, -4.5, 0, 1.5 * rail - 0.1, 9, 0.6, 0.2
		AddMesh wall, chute
		FreeEntity wall
	Next
	RotateEntity Prop(chute, -3.5 * side, 8.5 - 3.2 * i, 0, 200 + 20 * i), 0, 0, -15 * side
	EntityParent chute, model
Next
phxLevelBody(model)

Const ballCount = 12
Dim balls(ballCount)
For i = 1 To ballCount
	balls(i) = phxSphereBody(Prop(Sized(CreateSphere(12), 0.8, 0.8, 0.8), 0, 0, 0, 8 * i - 40), 1)
	Lift(balls(i), 3 * i)
Next

Global sparkMesh = Sized(CreateSphere(3), 0.16, 0.16, 0.16)
EntityColor sparkMesh, 255, 140, 20
EntityFX sparkMesh, 1
HideEntity sparkMesh

While Not KeyHit(keyEscape)
	again = KeyHit(keySpace)
	phWorldStep(1.0 / 60)

	For i = 1 To ballCount
		For contact = 0 To phBodyGetCollNum(balls(i)) - 1
			If phBodyGetCollNVel(balls(i), contact) > 2 Then AddSparks(balls(i), contact)
		Next
		If again Or Abs(phBodyGetX(balls(i))) + Abs(phBodyGetZ(balls(i))) > 12 Then Lift(balls(i), Rnd(4))
	Next

	MoveSparks()
	ShowFrame()
Wend
End

Function Lift(ball, height#)
	phBodySetPos(ball, Rnd(-7, -2), 11 + height, Rnd(-0.8, 0.8))
	phBodySetVel(ball, 0, 0, 0)
	phBodySetOmega(ball, 0, 0, 0)
End Function

Function AddSparks(body, contact)
	For i = 1 To 10
		s.Spark = New Spark
		s\mesh = CopyEntity(sparkMesh)
		s\life = Rand(15, 30)
		PositionEntity s\mesh, phBodyGetCollX(body, contact), phBodyGetCollY(body, contact), phBodyGetCollZ(body, contact)
		s\vx = 0.05 * phBodyGetCollNX(body, contact) + Rnd(-0.06, 0.06)
		s\vy = 0.05 * phBodyGetCollNY(body, contact) + Rnd(-0.02, 0.06)
		s\vz = 0.05 * phBodyGetCollNZ(body, contact) + Rnd(-0.06, 0.06)
	Next
End Function

Function MoveSparks()
	For s.Spark = Each Spark
		s\vy = s\vy - 0.003
		TranslateEntity s\mesh, s\vx, s\vy, s\vz
		s\life = s\life - 1
		If s\life = 0 Then FreeEntity s\mesh : Delete s
	Next
End Function
