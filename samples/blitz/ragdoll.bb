; A ragdoll: fifteen parts on ball joints and hinges, whose limits keep it from folding the wrong way.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("A ragdoll", "Space: drop another")
AddFloor()
LookAt(0, 1.3, -1.6, 8, 16, 50)

phWorldCreate(1)

For i = 0 To 7
	phxBoxBody(Prop(Sized(CreateCube(), 3, 2 - 0.25 * i, 0.35), 0, 1 - 0.125 * i, -0.35 * i, 205 + 4 * i), 0)
Next

Const top# = 2.05
Global hue#
AddDoll()

While Not KeyHit(keyEscape)
	If KeyHit(keySpace) Then AddDoll()
	phWorldStep(1.0 / 60)
	ShowFrame()
Wend
End

Function AddDoll()
	pelvis = Part(Sized(CreateCube(), 0.32, 0.18, 0.2), 0, 1, 12)
	chest = Part(Sized(CreateCube(), 0.36, 0.42, 0.22), 0, 1.32, 24)
	Socket(chest, pelvis, 0, 1.1, 30)
	Socket(Part(Sized(CreateSphere(8), 0.24, 0.26, 0.24), 0, 1.68, 5), chest, 0, 1.55, 40)

	For side = -1 To 1 Step 2
		thigh = Part(phxCapsuleMesh(0.075, 0.44, 4), 0.1 * side, 0.71, 8)
		shin = Part(phxCapsuleMesh(0.06, 0.44, 4), 0.1 * side, 0.29, 4)
		Socket(thigh, pelvis, 0.1 * side, 0.92, 70)
		Hinge(shin, thigh, 0.1 * side, 0.5, -130, 0)
		Hinge(Part(Sized(CreateCube(), 0.1, 0.08, 0.24), 0.1 * side, 0.04, 1), shin, 0.1 * side, 0.08, -25, 25)

		arm = Part(phxCapsuleMesh(0.05, 0.32, 4), 0.25 * side, 1.35, 2)
		forearm = Part(phxCapsuleMesh(0.045, 0.32, 4), 0.25 * side, 1.05, 1.5)
		Socket(arm, chest, 0.25 * side, 1.5, 120)
		Hinge(forearm, arm, 0.25 * side, 1.2, 0, 140)
		Socket(Part(Sized(CreateCube(), 0.04, 0.12, 0.09), 0.25 * side, 0.84, 0.5), forearm, 0.25 * side, 0.9, 45)
	Next
	hue = hue + 70
End Function

; The higher parts are pushed harder, so that the doll topples.
Function Part(mesh, x#, y#, mass#)
	body = phxHullBody(Prop(mesh, x, top + y, 0, hue + 20 * y), mass)
	phBodySetVel(body, 0, 0, -2 * y)
	Return body
End Function

Function Socket(limb, parent, x#, y#, cone#)
	phJointBallSetLimit(phJointBallCreate(x, top + y, 0, limb, parent), 0, 1, 0, cone, 25)
End Function

Function Hinge(limb, parent, x#, y#, least#, most#)
	phJointHingeSetLimit(phJointHingeCreate(x, top + y, 0, 1, 0, 0, limb, parent), least, most)
End Function
