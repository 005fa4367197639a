; Included before a sample, these functions win over Blitz's own. They play it for 300 frames and take a picture.

Const driverFrames = 300, driverSpaceKey = 57
Global driverFrame, driverShrink = 1

Function KeyDown(key)
	Return False
End Function

Function KeyHit(key)
	Return key = driverSpaceKey And driverFrame = driverFrames - 45
End Function

Function MouseX()
	Return GraphicsWidth() * 0.5 / driverShrink
End Function

Function MouseY()
	Return GraphicsHeight() * 0.72 / driverShrink
End Function

Function MouseHit(button)
	Return button = 1 And driverFrame = driverFrames - 20
End Function

Function MilliSecs()
	Return driverFrame * 1000 / 60
End Function

Function WaitTimer(timer)
	Return 1
End Function

; Software rendering takes most of a run, so the frames that nobody sees are drawn small, with the scenery's camera.
Function DrawSmall()
	driverShrink = 10
	CameraViewport camera, 0, 0, GraphicsWidth() / driverShrink, GraphicsHeight() / driverShrink
	SetBuffer ImageBuffer(CreateImage(8, 8))
End Function

Function DrawInFull()
	driverShrink = 1
	SetBuffer BackBuffer()
	CameraViewport camera, 0, 0, GraphicsWidth(), GraphicsHeight()
End Function

Function Flip(vwait = 1)
	driverFrame = driverFrame + 1
	Topic("frame " + driverFrame)
	If driverFrame = 1 Then DrawSmall()
	If driverFrame = driverFrames - 5 Then DrawInFull()
	If driverFrame < driverFrames Then Return
	Check(TrisRendered() > 0, "nothing is drawn")
	Check(SaveBuffer(BackBuffer(), "screenshot.bmp"), "the screenshot is not saved")
	Finish()
End Function
