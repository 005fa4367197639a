; Ropes and breaking: a ball swings on a rope into a wall whose bricks are held by joints that can break.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("A wrecking ball", "Space: swing     W, S: wind the rope")
AddFloor()
LookAt(0, 4, 0, 17, 12, -32)

phWorldCreate(1)

Const columns = 6, rows = 7
Dim bricks(columns, rows)
For row = 1 To rows
	For column = 1 To columns
		brick = phxBoxBody(Block(2, 0.7 * row - 0.35, column - 3.5, 0.5, 0.68, 0.98, 5 + 6 * row + 8 * ((row + column) And 1)), 10)
		bricks(column, row) = brick
		Mortar(brick, bricks(column, row - 1))  ; under the first row is 0, the world
		If column > 1 Then Mortar(brick, bricks(column - 1, row))
	Next
Next

Block(0, 9.1, 0, 0.3, 0.3, 9, 215)
Block(0, 4.5, -4.4, 0.3, 9, 0.3, 215)
Block(0, 4.5, 4.4, 0.3, 9, 0.3, 215)
mesh = Prop(Sized(CreateSphere(16), 1.6, 1.6, 1.6), -6, 6, 0, 235)
ball = phxSphereBody(mesh, 200)
rope = phJointRopeCreate(-6, 6, 0, 0, 9, 0, ball, 0)
cable = Cord()

While Not KeyHit(keyEscape)
	seconds# = Elapsed()
	If KeyHit(keySpace) Then phBodyApplyImpulse(ball, -1400, 0, 0, phBodyGetX(ball), phBodyGetY(ball), phBodyGetZ(ball))
	length# = phJointRopeGetLength(rope) + 0.5 * seconds * (KeyDown(keyS) - KeyDown(keyW))
	If length > 2 And length < 10 Then phJointRopeSetLength(rope, length)

	phWorldUpdate(seconds)
	Repeat
		kind = phEventNext()
		If kind = PH_EVENT_JOINT_BROKE Then broken = broken + 1 : phJointDestroy(phEventGetJoint())
	Until kind = PH_EVENT_NONE

	StretchCord(cable, 0, 9, 0, mesh)
	sceneTitle = "A wrecking ball: " + broken + " joints broken, and a tension of " + Int(phJointRopeGetForce(rope))
	ShowFrame()
Wend
End

Function Mortar(brick, neighbour)
	joint = phJointFixedCreate(brick, neighbour)
	phJointSetBreakForce(joint, 5000)
	phJointSetBreakTorque(joint, 2500)
End Function
