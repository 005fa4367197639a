; A car of five bodies: each wheel is a cylinder on a suspension joint. It drives itself until a key is pressed.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("A car on suspension joints", "W, S: drive     A, D: steer     Space: brake")
AddFloor()
LookAt(0, 0, 0, 11, 16, 50)

phWorldCreate(1)

phxBoxBody(Prop(Sized(CreateCube(), 8, 0.12, 3), 0, 0.06, -22, 200), 0)
ramp = Prop(Sized(CreateCube(), 5, 0.2, 5), 0, 0.35, -10, 215)
RotateEntity ramp, -11, 0, 0
phxBoxBody(ramp, 0)
For i = 0 To 5
	phxBoxBody(Prop(Sized(CreateCube(), 0.8, 0.8, 0.8), i Mod 3 - 1, 0.4 + 0.8 * (i / 3), 9, 60 + 20 * i), 5)
Next

Const start# = -30
hull = Prop(Sized(CreateCube(), 1.5, 0.4, 3.4), 0, 0.6, start, 0)
chassis = phxBoxBody(hull, 800)
PositionEntity Sized(CreateCube(hull), 1.3, 0.45, 1.4), 0, 0.42, -0.3

Dim struts(3)
For i = 0 To 3
	x# = 1.8 * (i And 1) - 0.9 : z# = start + 1.3 - 1.3 * (i And 2)
	mesh = Prop(Sized(CreateCylinder(16), 0.8, 0.25, 0.8), x, 0.4, z, 0)
	EntityColor mesh, 60, 64, 75
	RotateEntity mesh, 0, 0, 90
	wheel = phxCylinderBody(mesh, 20)
	Sized(CreateCube(mesh), 0.55, 0.28, 0.12)
	struts(i) = phJointSuspCreate(x, 0.4, z, 0, 1, 0, 1, 0, 0, 30, 2.5, chassis, wheel)
	phJointSuspSetLimit(struts(i), -0.15, 0.2)
Next

While Not KeyHit(keyEscape)
	throttle = KeyDown(keyW) - KeyDown(keyS) : turn = KeyDown(keyD) - KeyDown(keyA) : brake = KeyDown(keySpace)
	If throttle Or turn Or brake Then driven = True
	If Not driven
		frame = frame + 1
		throttle = frame < 220 : turn = frame > 285 : brake = frame > 300
	EndIf

	steer# = steer + 0.1 * (25 * turn - steer)
	For i = 0 To 3
		If i < 2 Then phJointSuspSetSteer(struts(i), steer)
		phJointSuspAddTorque(struts(i), 400 * throttle)
		phJointSuspSetFriction(struts(i), -5 - 600 * brake, 5 + 600 * brake)
	Next

	phWorldStep(1.0 / 60)
	PositionEntity cameraArm, phBodyGetX(chassis), 0.8, phBodyGetZ(chassis)
	ShowFrame()
Wend
End
