; Vehicle: a chassis on four sprung tires. It drives itself until you press a key.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

Const tireRadius# = 0.45, tireWidth# = 0.35

OpenScene("Vehicle", "W, S: drive     A, D: steer     Space: brake")
AddFloor()
LookAt(0, 1, 0, 12, 20, 55)
phWorldCreate(1)

; A kerb, a ramp, and crates to scatter.
phxBoxBody(Prop(Sized(CreateCube(), 8, 0.15, 2), 0, 0.075, -14, 200), 0)
ramp = Prop(Sized(CreateCube(), 5, 0.4, 7), 0, 0.4, -2, 40)
RotateEntity ramp, -10, 0, 0
phxBoxBody(ramp, 0)
For row = 0 To 2
	For column = row To 3
		phxBoxBody(Prop(Sized(CreateCube(), 0.8, 0.8, 0.8), (column - row * 0.5) * 0.85, 0.4 + row * 0.8, 19, 60 + 40 * row), 5)
	Next
Next

shell = Sized(CreateCube(), 1.8, 0.5, 4)
cabin = Sized(CreateCube(), 1.5, 0.5, 1.8)
PositionMesh cabin, 0, 0.5, -0.4
AddMesh cabin, shell
FreeEntity cabin
chassis = phxHullBody(Prop(shell, 0, 0.85, -22, 0), 1000)
phBodySetMassCentre(chassis, 0, -0.4, 0) ; low, so that it slides before it rolls over
phBodySetDamping(chassis, 0.03, 0.1)
car = phJointVehicleCreate(0, 1, 0, chassis)

; Tires 1 and 2 are in front. With the pin along +X, positive torque drives along +Z.
Dim wheel(4)
For tire = 1 To 4
	x# = 1.1 * (1 - 2 * (tire Mod 2)) : z# = 1.4 * Sgn(2.5 - tire)
	phJointVehicleAddTire(car, x, -0.4, z, 1, 0, 0, 25, tireWidth, tireRadius, 30, 300, 0.25, 0)
	wheel(tire) = WheelMesh()
Next

While Not KeyHit(keyEscape)
	frame = frame + 1
	throttle = KeyDown(keyW) - KeyDown(keyS) : turn = KeyDown(keyD) - KeyDown(keyA) : braking = KeyDown(keySpace)
	If throttle Or turn Or braking Then driven = True
	If Not driven Then throttle = frame < 200 : turn = frame > 280 : braking = frame > 290
	steer# = steer + 0.08 * (25 * turn - steer)

	For tire = 1 To 4
		If tire <= 2 Then phJointVehicleSetTireSteer(car, tire, steer)
		If Abs(phJointVehicleGetTireOmega(car, tire)) < 50 Then phJointVehicleAddTireTorque(car, tire, 700 * throttle)
		If braking Then phJointVehicleSetTireBrake(car, tire, 1, 1500)
	Next
	phWorldStep(1.0 / 60)

	For tire = 1 To 4
		PositionEntity wheel(tire), phJointVehicleGetTireX(car, tire), phJointVehicleGetTireY(car, tire), phJointVehicleGetTireZ(car, tire)
		RotateEntity wheel(tire), phJointVehicleGetTirePitch(car, tire), phJointVehicleGetTireYaw(car, tire), phJointVehicleGetTireRoll(car, tire)
	Next
	PositionEntity cameraArm, EntityX(shell), 1, EntityZ(shell)
	ShowFrame()
Wend
End

; A cylinder along X, with a bar across it to show the spin.
Function WheelMesh()
	Local mesh = Sized(CreateCylinder(20), 2 * tireRadius, tireWidth, 2 * tireRadius)
	RotateMesh mesh, 0, 0, 90
	Sized(CreateCube(mesh), tireWidth + 0.04, 1.4 * tireRadius, 0.14)
	EntityColor Prop(mesh, 0, 0, 0, 0), 55, 58, 66
	Return mesh
End Function
