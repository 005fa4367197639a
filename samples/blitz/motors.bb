; Motors and servos: a paddle turns at a steady spin, a piston lifts a load, and a barrier swings to an angle.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Motors and servos", "Space: reverse them all     W: weak motors")
AddFloor()
LookAt(0, 1.6, 0, 16, 26, 8)

phWorldCreate(1)

paddle = phxBoxBody(Block(0, 0.45, 0, 4.6, 0.7, 0.3, 350), 30)
axle = phJointHingeCreate(0, 0.45, 0, 0, 1, 0, paddle, 0)
For angle = 0 To 340 Step 20
	mesh = Block(3 * Cos(angle), 0.4, 3 * Sin(angle), 0.2, 0.8, 1.1, 215)
	RotateEntity mesh, 0, angle, 0
	phxBoxBody(mesh, 0)
	phxSphereBody(Prop(Sized(CreateSphere(12), 0.55, 0.55, 0.55), 2 * Cos(angle + 10), 1.2, 2 * Sin(angle + 10), angle), 2)
Next

table = phxBoxBody(Block(-6, 0.3, 0, 2.4, 0.3, 2.4, 190), 30)
piston = phJointSliderCreate(-6, 0.3, 0, 0, 1, 0, table, 0)
rod = Cord()
For i = 0 To 2
	phxBoxBody(Block(-6, 0.85 + 0.8 * i, 0, 0.8, 0.8, 0.8, 25 + 15 * i), 10)
Next

Block(4.5, 0.7, 0.35, 0.5, 1.4, 0.5, 215)
barrier = phxBoxBody(Block(6.4, 1.2, 0, 4.2, 0.25, 0.15, 60), 10)
hinge = phJointHingeCreate(4.5, 1.2, 0, 0, 0, 1, barrier, 0)

raised = True
While Not KeyHit(keyEscape)
	If KeyHit(keySpace) Then raised = Not raised

	; Each drive does what it can within its greatest torque or force.
	If KeyDown(keyW) Then strength# = 0.1 Else strength = 1
	phJointHingeSetMotor(axle, 3 * raised - 1.5, 600 * strength)
	phJointSliderSetServo(piston, 3 * raised, 1.5, 2000 * strength)
	phJointHingeSetServo(hinge, 80 * raised, 1, 800 * strength)

	phWorldUpdate(Elapsed())
	StretchCord(rod, -6, 0, 0, phBodyGetEntity(table))
	ScaleEntity rod, 8, 8, EntityY(phBodyGetEntity(table))
	sceneTitle = "Motors and servos: the piston pushes with " + Int(phJointSliderGetMotorForce(piston))
	ShowFrame()
Wend
End
