; The clock and the picture of a sample that a test plays. These functions win over Blitz's own.

Global driverFrame, driverShrink = 1

Function MilliSecs()
	Return 1000 + driverFrame * 1000 / 60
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

Function TakePicture()
	Check(TrisRendered() > 0, "nothing is drawn")
	Check(SaveBuffer(BackBuffer(), "screenshot.bmp"), "the screenshot is not saved")
End Function
