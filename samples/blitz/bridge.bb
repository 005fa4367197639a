; A bridge: planks on hinges. They are laid along a curve, which gives the bridge its slack.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("A plank bridge", "Space: drop a heavy ball")
AddFloor()
LookAt(0, 3, 0, 19, 18, 20)

phWorldCreate(1)

Const half = 7
previous = phxBoxBody(Prop(Sized(CreateCube(), 3, 4, 4), -half - 1.5, 2, 0, 215), 0)
For x = -half To half - 1
	rise# = Deck(x + 1) - Deck(x)
	mesh = Prop(Sized(CreateCube(), 0.9, 0.16, 3), x + 0.5, Deck(x) + rise / 2, 0, 35 + 15 * (x And 1))
	RotateEntity mesh, 0, 0, ATan(rise)
	plank = phxBoxBody(mesh, 10)
	hinge = phJointHingeCreate(x, Deck(x), 0, 0, 0, 1, plank, previous)
	previous = plank
Next
phJointHingeCreate(half, Deck(half), 0, 0, 0, 1, previous, phxBoxBody(Prop(Sized(CreateCube(), 3, 4, 4), half + 1.5, 2, 0, 215), 0))

For i = 0 To 4
	phxBoxBody(Prop(Sized(CreateCube(), 0.8, 0.8, 0.8), 2 * i - 4, 4.5, Rnd(-0.8, 0.8), 120 + 30 * i), 10)
Next

While Not KeyHit(keyEscape)
	If KeyHit(keySpace) Then phxSphereBody(Prop(Sized(CreateSphere(16), 1.6, 1.6, 1.6), Rnd(-5, 5), 5.5, 0, 340), 300)
	phWorldStep(1.0 / 60)
	sceneTitle = "A plank bridge: its last hinge bears " + Int(phJointHingeGetForce(hinge))
	ShowFrame()
Wend
End

Function Deck#(x#)
	Return 2.9 + (x * x) / (half * half)
End Function
