; Included before a sample, these functions win over Blitz's own. They play it for 300 frames and take a picture.

Const driverFrames = 300, driverSpaceKey = 57
Global driverFrame

Function KeyDown(key)
	Return False
End Function

Function KeyHit(key)
	Return key = driverSpaceKey And driverFrame = driverFrames - 45
End Function

Function MouseX()
	Return GraphicsWidth() / 2
End Function

Function MouseY()
	Return GraphicsHeight() / 2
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

Function Flip(vwait = 1)
	driverFrame = driverFrame + 1
	Topic("frame " + driverFrame)
	If driverFrame < driverFrames Then Return
	Check(TrisRendered() > 0, "nothing is drawn")
	Check(SaveBuffer(BackBuffer(), "screenshot.bmp"), "the screenshot is not saved")
	Finish()
End Function
