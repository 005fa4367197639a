; Sweeps and overlaps: three shapes are lowered onto one level, and take the colour of the material that they meet.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Sweeps, overlaps and level materials", "Space: toss the balls that the dome overlaps")
AddFloor()
LookAt(0, 1.5, 0, 16, 28, 12)

Const groupLevel = 1, groupBall = 2
Dim hues(3), names$(3)

phWorldCreate(1)

hues(0) = 240 : names(0) = "floor"
For i = 1 To 3
	material = phMatCreate()
	Read names(material), hues(material)
Next
Data "sand", 55, "grass", 130, "ice", 200

phLevelBuildBegin()
For x = -6 To 6
	For z = 0 To 4
		height# = 1.2 + 0.7 * Sin(40 * x) * Cos(35 * z) + Rnd(0.3)
		material = 1 + (height > 1.05) + (height > 1.6)
		phLevelSetMat(material)
		phxLevelAdd(Block(x, height / 2, z, 1, height, 1, hues(material)))
	Next
Next
phLevelBuildEnd()

For i = 0 To 29
	phBodySetGroup(phxSphereBody(Prop(Sized(CreateSphere(10), 0.5, 0.5, 0.5), i / 2 - 7, 0.25, -3 - i Mod 2, 340), 1), groupBall, -1)
Next

ball = Sized(CreateSphere(16), 1.2, 1.2, 1.2)
crate = Sized(CreateCube(), 1, 1, 1)
pill = phxCapsuleMesh(0.35, 1.8)
dome = Tinted(Sized(CreateSphere(16), 3.2, 3.2, 3.2), 280)
EntityAlpha dome, 0.3

While Not KeyHit(keyEscape)
	seconds# = Elapsed()
	phWorldUpdate(seconds)
	turn# = turn + 25 * seconds

	x1# = 7 * Sin(turn) : x2# = 7 * Sin(turn + 120) : x3# = 7 * Sin(turn + 240)
	phSweepSphere(0.6, x1, 8, 0.5, x1, 0, 0.5, groupLevel, 0)
	sceneTitle = "Sweeps: the ball is on " + Land(ball, 0)
	phSweepBox(1, 1, 1, 0, 0, 3 * turn, x2, 8, 2, x2, 0, 2, groupLevel, 0)
	sceneTitle = sceneTitle + ", the box on " + Land(crate, 3 * turn)
	phSweepCapsule(0.35, 1.8, 0, 0, -3 * turn, x3, 8, 3.5, x3, 0, 3.5, groupLevel, 0)
	sceneTitle = sceneTitle + ", the capsule on " + Land(pill, -3 * turn)

	PositionEntity dome, -x1 / 2, 1, -3.5
	found = phOverlapSphere(1.6, -x1 / 2, 1, -3.5, groupBall, 0)
	sceneTitle = sceneTitle + ". In the dome: " + found
	If KeyHit(keySpace)
		For i = 0 To found - 1
			phBodySetVel(phOverlapGetBody(i), 0, Rnd(6, 8), 0)
		Next
	EndIf
	ShowFrame()
Wend
End

; Shows a mesh where the last sweep stopped, and names what it met.
Function Land$(mesh, roll#)
	PositionEntity mesh, phSweepGetStopX(), phSweepGetStopY(), phSweepGetStopZ()
	RotateEntity mesh, 0, 0, roll
	Tinted(mesh, hues(phSweepGetMat()))
	Return names(phSweepGetMat())
End Function
