; Materials: friction and elasticity belong to a pair of materials. The floor and the ramp are of material 0.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Materials: friction and elasticity both grow from left to right", "Space: start again")
AddFloor()
LookAt(0, 2, 0, 18, 16, 15)

phWorldCreate(1)

ramp = Prop(Sized(CreateCube(), 7, 0.3, 10), -4, 1.7, 2, 215)
RotateEntity ramp, -20, 0, 0
phxBoxBody(ramp, 0)

Dim boxes(4), balls(4)
For i = 0 To 4
	slider = phMatCreate()
	phMatSetFriction(slider, 0, 0.1 * i + 0.05, 0.1 * i + 0.05)  ; a slope of 20 degrees needs 0.36
	boxes(i) = phxBoxBody(Prop(Sized(CreateCube(), 1, 0.6, 1), 0, 0, 0, 25 * i), 1)
	phBodySetMat(boxes(i), slider)

	bouncer = phMatCreate()
	phMatSetElasticity(bouncer, 0, 0.2 * i + 0.2)
	balls(i) = phxSphereBody(Prop(Sized(CreateSphere(16), 1, 1, 1), 0, 0, 0, 360 - 25 * i), 1)
	phBodySetMat(balls(i), bouncer)
Next
Start()

While Not KeyHit(keyEscape)
	If KeyHit(keySpace) Then Start()
	phWorldStep(1.0 / 60)
	ShowFrame()
Wend
End

Function Start()
	For i = 0 To 4
		Release(boxes(i), 1.3 * i - 6.6, 3.65, 6, -20)
		Release(balls(i), 1.4 * i + 1.5, 2, 0, 0)
	Next
End Function

Function Release(body, x#, y#, z#, pitch#)
	phBodySetPos(body, x, y, z)
	phBodySetRot(body, pitch, 0, 0)
	phBodySetVel(body, 0, 0, 0)
	phBodySetOmega(body, 0, 0, 0)
End Function
