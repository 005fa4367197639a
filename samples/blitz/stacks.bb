; Stacks: they stand still and fall asleep, until something hits them.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Stacks", "Space: fire a cannonball")
AddFloor()
LookAt(0, 4.5, 0, 24, 12, 18)

phWorldCreate(1)

For row = 0 To 9
	For i = 0 To 9 - row
		phxBoxBody(Prop(Sized(CreateCube(), 1, 1, 1), 1.1 * (i - 4.5 + row / 2.0), row + 0.5, 0, 22 * row - 20), 1)
	Next
	phxBoxBody(Prop(Sized(CreateCube(), 1, 1, 1), -8, row + 0.5, 0, 170 + 12 * row), 1)
	phxCylinderBody(Prop(Sized(CreateCylinder(20), 1.6, 0.8, 1.6), 8, 0.8 * row + 0.4, 0, 360 - 12 * row), 1)
Next

While Not KeyHit(keyEscape)
	If KeyHit(keySpace)
		TFormPoint 0, -2, 4, camera, 0
		ball = phxSphereBody(Prop(Sized(CreateSphere(16), 1.6, 1.6, 1.6), TFormedX(), TFormedY(), TFormedZ(), 230), 20)
		TFormVector 0, 4, 40, camera, 0
		phBodySetVel(ball, TFormedX(), TFormedY(), TFormedZ())
	EndIf

	phWorldStep(1.0 / 60)
	ShowFrame()
Wend
End
