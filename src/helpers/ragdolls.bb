; ---- Ragdolls ----------------------------------------------------------------------------------------------

;; Lets a skeleton go limp from the pose that it has, and returns the ragdoll, or 0 if it cannot be made. root is
;; its top bone, such as the hips. Each bone gets a body with a capsule to each of its children, and a ball joint
;; with these limits in degrees. One that is very short, or has no children, rides on its parent. A radius of 0
;; suits a human figure of any size. Stop the model's animation first.
Function phxRagdoll%(root, mass#, radius# = 0, cone# = 45, twist# = 20)
	If Not phx_NeedEntity("phxRagdoll", "root", root) Then Return 0
	If Not phx_Need("phxRagdoll", mass > 0, "mass is not above 0") Then Return 0
	If radius <= 0 Then radius = 0.07 * phx_Reach(root, root)
	If Not phx_Need("phxRagdoll", radius > 0, "the skeleton has no size, so it needs a radius") Then Return 0
	Local doll.phx_Ragdoll = New phx_Ragdoll, bone.phx_Bone, complete = True
	doll\radius = radius
	phx_PlanBones(doll, root, Null)
	For bone = Each phx_Bone
		If bone\doll = doll And complete Then complete = phx_BuildBone(bone, mass * bone\length / doll\length, cone, twist)
	Next
	Delete Each phx_Limb
	If complete Then Return Handle(doll)
	phxFreeRagdoll(Handle(doll))
End Function

;; The number of its bodies.
Function phxRagdollCount%(ragdoll)
	If Not phx_NeedRagdoll("phxRagdollCount", ragdoll) Then Return 0
	Local bone.phx_Bone, count
	For bone = Each phx_Bone
		If Handle(bone\doll) = ragdoll Then count = count + 1
	Next
	Return count
End Function

;; One of its bodies, counted from 0, which is the root's; or 0. phBodyGetEntity gives the bone.
Function phxRagdollBody%(ragdoll, index)
	If Not phx_NeedRagdoll("phxRagdollBody", ragdoll) Then Return 0
	Local bone.phx_Bone, count
	For bone = Each phx_Bone
		If Handle(bone\doll) = ragdoll
			If count = index Then Return bone\body
			count = count + 1
		EndIf
	Next
	phReportError("phxRagdollBody", "index " + index + " is not between 0 and " + (count - 1))
End Function

;; The body that moves a bone, which may be that of a parent; or 0.
Function phxRagdollFind%(ragdoll, entity)
	If Not (phx_NeedRagdoll("phxRagdollFind", ragdoll) And phx_NeedEntity("phxRagdollFind", "entity", entity)) Then Return 0
	While entity <> 0
		Local bone.phx_Bone = phx_BoneOf(ragdoll, entity)
		If bone <> Null Then Return bone\body
		entity = GetParent(entity)
	Wend
End Function

;; The joint between a bone and its parent, or 0 if it has none.
Function phxRagdollJoint%(ragdoll, entity)
	If Not (phx_NeedRagdoll("phxRagdollJoint", ragdoll) And phx_NeedEntity("phxRagdollJoint", "entity", entity)) Then Return 0
	Local bone.phx_Bone = phx_BoneOf(ragdoll, entity)
	If bone <> Null Then Return bone\joint
End Function

;; Makes that joint a hinge, as for a knee, and returns it, or 0. The axis is in the bone's own space, and the
;; limits are degrees from the present pose.
Function phxRagdollHinge%(ragdoll, entity, axisX#, axisY#, axisZ#, least#, most#)
	If Not phx_NeedRagdoll("phxRagdollHinge", ragdoll) Then Return 0
	Local bone.phx_Bone = phx_BoneOf(ragdoll, entity)
	If Not phx_Need("phxRagdollHinge", bone <> Null, "entity is not one of its bones that have a body") Then Return 0
	If Not phx_Need("phxRagdollHinge", bone\joint, "entity is its root, which has no joint") Then Return 0
	Local x# = phBodyGetX(bone\body), y# = phBodyGetY(bone\body), z# = phBodyGetZ(bone\body)
	TFormVector axisX, axisY, axisZ, entity, 0
	Local hinge = phJointHingeCreate(x, y, z, TFormedX(), TFormedY(), TFormedZ(), bone\body, bone\parent\body)
	If Not phx_Made("phxRagdollHinge", hinge) Then Return 0
	Local unit$ = phx_SwapOption("joint_angles", "degrees")
	phJointHingeSetLimit(hinge, least, most)
	phSetOption("joint_angles", unit)
	phJointDestroy(bone\joint)
	bone\joint = hinge
	Return hinge
End Function

;; Destroys its bodies and joints. The bones stay as they lie. Freeing 0 does nothing.
Function phxFreeRagdoll(ragdoll)
	If ragdoll = 0 Then Return
	If Not phx_NeedRagdoll("phxFreeRagdoll", ragdoll) Then Return
	Local doll.phx_Ragdoll = Object.phx_Ragdoll(ragdoll), bone.phx_Bone
	For bone = Each phx_Bone
		If bone\doll = doll
			If phBodyExists(bone\body) Then phBodyDestroy(bone\body)
			Delete bone
		EndIf
	Next
	Delete doll
End Function

; ---- Private: ragdolls -------------------------------------------------------------------------------------

Type phx_Ragdoll
	Field radius#
	Field length#  ; of all its capsules, by which the mass is shared out
End Type

; A bone that has a body. Parents come before their children.
Type phx_Bone
	Field doll.phx_Ragdoll, parent.phx_Bone
	Field entity, body, joint
	Field length#
End Type

; A capsule between two entities. These exist only while a ragdoll is built.
Type phx_Limb
	Field bone.phx_Bone, start, finish
	Field length#
End Type

Function phx_NeedRagdoll%(helper$, ragdoll)
	If Object.phx_Ragdoll(ragdoll) <> Null Then Return True
	phReportError(helper, "ragdoll " + ragdoll + " does not exist")
End Function

Function phx_BoneOf.phx_Bone(ragdoll, entity)
	Local bone.phx_Bone
	For bone = Each phx_Bone
		If bone\entity = entity And Handle(bone\doll) = ragdoll Then Return bone
	Next
End Function

; How far from the root the entity or any of its descendants is.
Function phx_Reach#(root, entity)
	Local reach# = EntityDistance(root, entity), i
	For i = 1 To CountChildren(entity)
		reach = phx_Max(reach, phx_Reach(root, GetChild(entity, i)))
	Next
	Return reach
End Function

Function phx_IsLong%(doll.phx_Ragdoll, entity, child)
	Return EntityDistance(entity, child) >= 1.5 * doll\radius
End Function

Function phx_PlanLimb(bone.phx_Bone, start, finish)
	Local limb.phx_Limb = New phx_Limb
	limb\bone = bone : limb\start = start : limb\finish = finish
	limb\length = phx_Max(EntityDistance(start, finish), bone\doll\radius) + bone\doll\radius
	bone\length = bone\length + limb\length
	bone\doll\length = bone\doll\length + limb\length
End Function

Function phx_PlanBones(doll.phx_Ragdoll, entity, parent.phx_Bone)
	Local bone.phx_Bone = parent, i, limbs
	For i = 1 To CountChildren(entity)
		limbs = limbs + phx_IsLong(doll, entity, GetChild(entity, i))
	Next
	If limbs > 0 Or parent = Null
		bone = New phx_Bone
		bone\doll = doll : bone\parent = parent : bone\entity = entity
		If limbs = 0 Then phx_PlanLimb(bone, entity, entity)
	EndIf
	For i = 1 To CountChildren(entity)
		If phx_IsLong(doll, entity, GetChild(entity, i)) Then phx_PlanLimb(bone, entity, GetChild(entity, i))
		phx_PlanBones(doll, GetChild(entity, i), bone)
	Next
End Function

; Sets pose to the middle, pitch and yaw of a limb's capsule, in the space of an entity or of the world.
Function phx_LimbPose(limb.phx_Limb, space, pose#[4])
	TFormPoint 0, 0, 0, limb\start, space
	Local x# = TFormedX(), y# = TFormedY(), z# = TFormedZ()
	TFormPoint 0, 0, 0, limb\finish, space
	Local dx# = TFormedX() - x, dy# = TFormedY() - y, dz# = TFormedZ() - z
	pose[0] = x + dx / 2 : pose[1] = y + dy / 2 : pose[2] = z + dz / 2
	pose[3] = ATan2(Sqr(dx * dx + dz * dz), dy) : pose[4] = ATan2(-dx, dz)
End Function

; The body has the bone's own origin and axes, so that binding the two moves nothing.
Function phx_BuildBone%(bone.phx_Bone, mass#, cone#, twist#)
	Local fit.phx_Fit = phx_Begin("phxRagdoll", bone\entity), limb.phx_Limb, longest.phx_Limb, pose#[4], part
	phBodyCompoundBegin()
	For limb = Each phx_Limb
		If limb\bone = bone
			phx_LimbPose(limb, fit\frame, pose)
			part = phx_CreateCapsule(bone\doll\radius, limb\length, 1)
			phBodySetPos(part, pose[0], pose[1], pose[2])
			phBodySetRot(part, pose[3], pose[4], 0)
			phBodyCompoundAddBody(part)
			phBodyDestroy(part)
			If longest = Null Then longest = limb
			If limb\length > longest\length Then longest = limb
		EndIf
	Next
	bone\body = phx_Finish(fit, phBodyCompoundEnd(mass))
	If bone\body = 0 Then Return False
	If bone\parent = Null Then Return True

	Local x# = phBodyGetX(bone\body), y# = phBodyGetY(bone\body), z# = phBodyGetZ(bone\body)
	bone\joint = phJointBallCreate(x, y, z, bone\body, bone\parent\body)
	If Not phx_Made("phxRagdoll", bone\joint) Then Return False
	phx_LimbPose(longest, 0, pose)
	Local unit$ = phx_SwapOption("joint_angles", "degrees")
	phJointBallSetLimit(bone\joint, pose[0] - x, pose[1] - y, pose[2] - z, cone, twist)
	phSetOption("joint_angles", unit)

	Local other.phx_Bone
	For other = Each phx_Bone
		If other = bone Then Exit
		If other\doll = bone\doll And other <> bone\parent
			; Bones that overlap from the start would burst apart.
			If phx_Overlaps(bone, other\body) Then phBodySetCollidesWith(bone\body, other\body, False)
		EndIf
	Next
	Return True
End Function

Function phx_Overlaps%(bone.phx_Bone, body)
	Local limb.phx_Limb, p#[4], i, found
	For limb = Each phx_Limb
		If limb\bone = bone
			phx_LimbPose(limb, 0, p)
			found = phOverlapCapsule(bone\doll\radius, limb\length, p[3], p[4], 0, p[0], p[1], p[2], -1, bone\body)
			For i = 0 To found - 1
				If phOverlapGetBody(i) = body Then Return True
			Next
		EndIf
	Next
End Function
