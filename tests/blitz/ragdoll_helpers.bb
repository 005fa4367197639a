Include "support/check.bb"
Include "../../include/nwphx.bb"
Graphics3D 160, 120, 0, 2

Const maxBones = 40
Global boneCount
Dim bones(maxBones), marks#(maxBones, 11), lengths#(maxBones)

Function Bone(parent, name$, x#, y#, z#, pitch# = 0, yaw# = 0, roll# = 0)
	Local entity = Arrange(CreatePivot(parent), x, y, z, pitch, yaw, roll)
	NameEntity entity, name
	bones(boneCount) = entity : boneCount = boneCount + 1
	Return entity
End Function

; A figure in centimetres under a model that is scaled and turned, as exporters make them. Returns the hips.
Function Figure(scale#)
	ClearWorld
	phWorldCreate(1)
	phWorldSetGravity(0, -981 * scale, 0)
	boneCount = 0
	Local model = Arrange(CreatePivot(), 100 * scale, 30 * scale, 0, 12, 40, 8, scale, scale, scale), side, elbow, knee
	Local hips = Bone(model, "hips", 0, 100, 0)
	Local chest = Bone(Bone(Bone(hips, "waist", 0, 12, 0, 0, 30), "back", 0, 12, 0, 0, -30), "chest", 0, 12, 0)
	Bone(Bone(chest, "head", 0, 18, 0, 10), "crown", 0, 24, 0)
	For side = -1 To 1 Step 2
		elbow = Bone(Bone(chest, "arm" + side, 18 * side, 10, 0, 0, 0, -160 * side), "elbow" + side, 0, 28, 0)
		Bone(Bone(Bone(elbow, "hand" + side, 0, 26, 0), "finger" + side, 0, 4, 0), "nail" + side, 0, 3, 0)
		knee = Bone(Bone(hips, "thigh" + side, 10 * side, -6, 0, 90), "knee" + side, 0, 0, 44)
		Bone(knee, "foot" + side, 0, 0, 44)
	Next
	ScaleEntity FindChild(hips, "head"), 1.2, 1.2, 1.2
	Return hips
End Function

; Notes where each bone's origin and the tips of its axes are, or checks that they are still there.
Function MarkBones(tolerance# = 0)
	Local i, tip, moved#
	For i = 0 To boneCount - 1
		For tip = 0 To 3
			TFormPoint 10 * (tip = 1), 10 * (tip = 2), 10 * (tip = 3), bones(i), 0
			moved = Abs(TFormedX() - marks(i, 3 * tip)) + Abs(TFormedY() - marks(i, 3 * tip + 1)) + Abs(TFormedZ() - marks(i, 3 * tip + 2))
			If tolerance > 0 Then CheckNear(moved, 0, tolerance, "the jump of " + EntityName(bones(i)))
			marks(i, 3 * tip) = TFormedX() : marks(i, 3 * tip + 1) = TFormedY() : marks(i, 3 * tip + 2) = TFormedZ()
		Next
		lengths(i) = EntityDistance(bones(i), GetParent(bones(i)))
	Next
End Function

Function ScaleOf#(entity)
	TFormVector 1, 0, 0, entity, 0
	Return Sqr(TFormedX() ^ 2 + TFormedY() ^ 2 + TFormedZ() ^ 2)
End Function

; The degrees between the Z axes of a bone and its parent.
Function Bend#(entity)
	TFormNormal 0, 0, 1, entity, GetParent(entity)
	Return ATan2(Sqr(TFormedX() ^ 2 + TFormedY() ^ 2), TFormedZ())
End Function

For size = 1 To 10 Step 9
	Topic("a figure " + size + " times life size")
	scale# = 0.01 * size
	hips = Figure(scale)
	MarkBones()
	doll = phxRagdoll(hips, 70)
	MarkBones(0.1 * scale)
	Check(phxRagdollCount(doll) = 13 And phWorldGetBodyCount() = 13, phxRagdollCount(doll) + " bodies")
	mass# = 0
	For i = 0 To phxRagdollCount(doll) - 1
		mass = mass + phBodyGetMass(phxRagdollBody(doll, i))
	Next
	CheckNear(mass, 70, 0.01, "the mass")

	knee = FindChild(hips, "knee1")
	TFormPoint 0, 0, 22, knee, 0
	Check(phOverlapSphere(scale, TFormedX(), TFormedY(), TFormedZ(), -1, 0) = 1, "the shin has no capsule")
	Check(phOverlapGetBody(0) = phxRagdollFind(doll, knee), "the shin's capsule is another body's")

	; Without gravity, nothing may stir: bones that overlap do not push each other.
	phWorldSetGravity(0, 0, 0)
	Advance(30)
	MarkBones(0.2 * scale)

	phWorldSetGravity(0, -981 * scale, 0)
	For frame = 1 To 300
		If frame And 1 Then Advance(1) Else phWorldUpdate(0.023)
		Check(Bend(knee) < 50, "the knee is bent by " + Bend(knee))
	Next
	Advance(1)
	Check(EntityY(hips, True) < 40 * scale, "the figure does not fall")
	For i = 1 To boneCount - 1
		what$ = EntityName(bones(i))
		CheckNear(EntityDistance(bones(i), GetParent(bones(i))), lengths(i), scale, "the length to " + what)
		Check(EntityY(bones(i), True) > -8 * scale, what + " is under the floor")
	Next
	For i = 0 To phxRagdollCount(doll) - 1
		body = phxRagdollBody(doll, i)
		CheckAt(phBodyGetEntity(body), phBodyGetX(body), phBodyGetY(body), phBodyGetZ(body), "bone " + i)
	Next
	CheckNear(ScaleOf(knee) / scale, 1, 0.001, "the knee's scale")
	CheckNear(ScaleOf(FindChild(hips, "crown")) / scale, 1.2, 0.001, "the crown's scale")

	MarkBones()
	phxFreeRagdoll(doll)
	Advance(5)
	MarkBones(0.001 * scale)
	Check(phWorldGetBodyCount() = 0, "freeing leaves bodies")
	CheckFails(phxRagdollCount(doll), "phxRagdollCount", "does not exist")
	CheckFails(phxFreeRagdoll(doll), "phxFreeRagdoll", "does not exist")
Next

Topic("reaching the bodies and joints")
hips = Figure(0.01)
doll = phxRagdoll(hips, 70)
elbow = FindChild(hips, "elbow1")
Check(phBodyGetEntity(phxRagdollBody(doll, 0)) = hips, "the first body is not the root's")
CheckFails(phxRagdollBody(doll, -1), "phxRagdollBody", "index -1 is not between 0 and 12")
CheckFails(phxRagdollBody(doll, 13), "phxRagdollBody", "index 13 is not between 0 and 12")
CheckFails(phxRagdollBody(0, 0), "phxRagdollBody", "ragdoll 0 does not exist")
CheckFails(phxRagdollFind(0, hips), "phxRagdollFind", "ragdoll 0 does not exist")
CheckFails(phxRagdollFind(doll, FindChild(hips, "tail")), "phxRagdollFind", "entity is 0")
CheckFails(phxRagdollJoint(0, elbow), "phxRagdollJoint", "ragdoll 0 does not exist")
CheckFails(phxRagdollJoint(doll, 0), "phxRagdollJoint", "entity is 0")
Check(phBodyGetEntity(phxRagdollFind(doll, FindChild(hips, "nail1"))) = elbow, "a finger does not ride on the forearm")
Check(phxRagdollFind(doll, GetParent(hips)) = 0, "the model has a body")
Check(phxRagdollJoint(doll, elbow) <> 0 And phxRagdollJoint(doll, hips) = 0, "the wrong bones have joints")

Topic("a hinge bends one way")
knee = FindChild(hips, "knee1")
hinge = phxRagdollHinge(doll, knee, 1, 0, 0, 0, 120)
Check(hinge <> 0 And hinge = phxRagdollJoint(doll, knee), "the knee has no hinge")
CheckFails(phxRagdollHinge(doll, hips, 1, 0, 0, 0, 120), "phxRagdollHinge", "root")
CheckFails(phxRagdollHinge(doll, FindChild(hips, "nail1"), 1, 0, 0, 0, 120), "phxRagdollHinge", "not one of its bones")
CheckFails(phxRagdollHinge(doll, knee, 0, 0, 0, 0, 120), "phxRagdollHinge", "phJointHingeCreate")
CheckFails(phxRagdollHinge(0, knee, 1, 0, 0, 0, 120), "phxRagdollHinge", "ragdoll 0 does not exist")
phWorldSetGravity(0, 0, 0)
phJointHingeSetMotor(hinge, 3, 200)
Advance(90)
CheckNear(Bend(knee), 120, 2, "the bend")
TFormNormal 1, 0, 0, knee, GetParent(knee)
CheckNear(TFormedX(), 1, 0.001, "the axis' x")

Topic("a hinge for a bone that outweighs its parent")
phBodySetMass(phxRagdollFind(doll, elbow), 30)
hinge = phxRagdollHinge(doll, elbow, 1, 0, 0, 0, 120)
Check(hinge <> 0 And hinge = phxRagdollJoint(doll, elbow), "the elbow has no hinge")

Topic("two ragdolls are apart")
other = phxRagdoll(Bone(0, "lone", 5, 5, 5), 2, 0.5)
CheckNear(phBodyGetMass(phxRagdollBody(other, 0)), 2, 0.001, "a lone bone's mass")
phBodyDestroy(phxRagdollFind(doll, elbow))
phxFreeRagdoll(doll)
Check(phWorldGetBodyCount() = 1 And phxRagdollCount(other) = 1, "the other is touched")

Topic("a stopped animation leaves the bones to the ragdoll")
hips = Figure(0.01)
For frame = 0 To 10 Step 10
	For i = 0 To boneCount - 1
		SetAnimKey bones(i), frame
	Next
Next
AddAnimSeq(GetParent(hips), 10)
Animate GetParent(hips), 1
UpdateWorld
Animate GetParent(hips), 0
doll = phxRagdoll(hips, 70)
Advance(60)
MarkBones()
UpdateWorld
MarkBones(0.001)

Topic("what cannot be a ragdoll")
CheckFails(phxRagdoll(0, 1), "phxRagdoll", "root is 0")
CheckFails(phxRagdoll(CreatePivot(), 1), "phxRagdoll", "no size")
hips = Figure(0.01)
CheckFails(phxRagdoll(hips, 0), "phxRagdoll", "mass")
Check(phWorldGetBodyCount() = 0, "bodies are left")
phWorldDestroy()
CheckFails(phxRagdoll(hips, 70), "phxRagdoll", "world")
phxFreeRagdoll(0)

Finish()
