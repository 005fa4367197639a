; A ragdoll from bones: one call lets a skeleton go limp, and another draws what the physics sees.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("A ragdoll from bones, with debug lines", "Space: start again     D: lines")
AddFloor()
LookAt(0, 1.6, -1, 4.6, 14, 62)

phWorldCreate(1)

For i = 0 To 5
	phxBoxBody(Block(0, 0.75 - 0.125 * i, -0.4 * i, 2.4, 1.5 - 0.25 * i, 0.4, 205 + 4 * i), 0)
Next

; A real game would use LoadAnimMesh, and FindChild for the bones.
Type Pose
	Field bone, x#, y#, z#
End Type

Global hips = Bone(0, 0, 2.5, 0, 0)
chest = Bone(Bone(hips, 0, 0.2, 0, 0.12), 0, 0.22, 0, 0.13)
Bone(Bone(chest, 0, 0.14, 0, 0.04), 0, 0.22, 0, 0.1)
Dim knees(1)
For i = 0 To 1
	side = 2 * i - 1
	Bone(Bone(Bone(chest, 0.2 * side, 0.04, 0, 0.06), 0.14 * side, -0.24, 0, 0.045), 0.08 * side, -0.26, 0, 0.04)
	knees(i) = Bone(Bone(hips, 0.11 * side, -0.08, 0, 0.08), 0, -0.42, 0, 0.065)
	Bone(knees(i), 0, -0.42, 0, 0.05)
Next

doll = Topple()
lines = True
While Not KeyHit(keyEscape)
	If KeyHit(keySpace) Then phxFreeRagdoll(doll) : doll = Topple()
	If KeyHit(keyD) Then lines = Not lines
	phWorldUpdate(Elapsed())

	DrawScene()
	If lines Then phxDrawDebug(camera, PH_DEBUG_ALL, 8)
	FinishFrame()
Wend
End

; Stands the skeleton up, makes a ragdoll of it, and gives that a shove.
Function Topple()
	For p.Pose = Each Pose
		PositionEntity p\bone, p\x, p\y, p\z
		RotateEntity p\bone, 0, 0, 0
	Next
	doll = phxRagdoll(hips, 70)
	For i = 0 To 1
		phxRagdollHinge(doll, knees(i), 1, 0, 0, -130, 0)
	Next
	For i = 0 To phxRagdollCount(doll) - 1
		body = phxRagdollBody(doll, i)
		phBodySetVel(body, 0, 0, 1.2 * (1.5 - phBodyGetY(body)))
	Next
	Return doll
End Function

; Adds a bone at a place in its parent, and gives the parent flesh that reaches to it.
Function Bone(parent, x#, y#, z#, radius#)
	p.Pose = New Pose
	p\bone = CreateMesh(parent) : p\x = x : p\y = y : p\z = z
	If parent <> 0
		flesh = phxCapsuleMesh(radius, Sqr(x * x + y * y) + radius, 6)
		RotateMesh flesh, 0, 0, ATan2(-x, y)
		PositionMesh flesh, x / 2, y / 2, z / 2
		EntityParent Prop(flesh, 0, 0, 0, 35), parent, False
	EndIf
	Return p\bone
End Function
