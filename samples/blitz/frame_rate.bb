; Frame rate: phWorldUpdate keeps the pendulums at one pace, and moving smoothly, however often they are drawn.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Any frame rate", "Space: frame rate     S: slow motion     W: wind")
AddFloor()
LookAt(0, 3.6, 0, 14, 14, 40)

phWorldCreate(1)

Block(0, 7.1, 0, 11.4, 0.2, 0.3, 215)
Block(-5.6, 3.5, 0, 0.2, 7, 0.3, 215)
Block(5.6, 3.5, 0, 0.2, 7, 0.3, 215)

Const count = 14
Dim balls(count), cords(count)
For i = 1 To count
	length# = 6 * (20.0 / (19 + i)) ^ 2
	balls(i) = phxSphereBody(Prop(Sized(CreateSphere(12), 0.6, 0.6, 0.6), PegX(i), 7 - length * Cos(30), length * Sin(30), 24 * i), 1)
	phBodySetDamping(balls(i), 0, 0)
	phJointBallCreate(PegX(i), 7, 0, balls(i), 0)
	cords(i) = Cord()
Next

rate = 60
While Not KeyHit(keyEscape)
	If KeyHit(keySpace)
		Select rate
			Case 60 : rate = 20
			Case 20 : rate = 144
			Default : rate = 60
		End Select
		FreeTimer frameTimer
		frameTimer = CreateTimer(rate)
	EndIf

	; A force that is added once a frame acts for the whole frame, however many steps that holds.
	For i = 1 To count
		phBodyAddForce(balls(i), 0, 0, KeyDown(keyW))
	Next

	seconds# = Elapsed()
	If KeyDown(keyS) Then seconds = seconds / 10
	steps = phWorldUpdate(seconds)

	For i = 1 To count
		StretchCord(cords(i), PegX(i), 7, 0, phBodyGetEntity(balls(i)))
	Next
	sceneTitle = "Any frame rate: asking for " + rate + " frames a second. Steps in this frame: " + steps
	ShowFrame()
Wend
End

Function PegX#(i)
	Return 0.7 * (i - 7.5)
End Function
