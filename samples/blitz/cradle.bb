; Newton's cradle: at elasticity 1 a blow passes through touching balls, and as many leave as arrived.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Newton's cradle", "Space: lift one ball more")
AddFloor()
LookAt(0, 3, 0, 13, 10, 15)

phWorldCreate(1)
phMatSetDefElasticity(1)
phMatSetDefFriction(0, 0)

Const top# = 5.5, length# = 4
Prop(Sized(CreateCube(), 6, 0.2, 0.2), 0, top, 0, 215)

Dim balls(4)
For i = 0 To 4
	mesh = Prop(Sized(CreateSphere(20), 1, 1, 1), i - 2, top - length, 0, 25 * i)
	balls(i) = phxSphereBody(mesh, 1)
	phBodySetDamping(balls(i), 0, 0)
	phJointHingeCreate(i - 2, top, 0, 0, 0, 1, balls(i), 0)
	PositionEntity Sized(CreateCylinder(6, True, mesh), 0.04, length, 0.04), 0, length / 2, 0
Next

lifted = 1
Lift(lifted)
While Not KeyHit(keyEscape)
	If KeyHit(keySpace) Then lifted = lifted Mod 4 + 1 : Lift(lifted)
	phWorldStep(1.0 / 60)
	ShowFrame()
Wend
End

Function Lift(count)
	For i = 0 To 4
		roll# = -35 * (i < count)
		phBodySetPos(balls(i), i - 2 + length * Sin(roll), top - length * Cos(roll), 0)
		phBodySetRot(balls(i), 0, 0, roll)
		phBodySetVel(balls(i), 0, 0, 0)
		phBodySetOmega(balls(i), 0, 0, 0)
	Next
End Function
