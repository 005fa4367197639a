; Included before a sample, these functions win over Blitz's own. They play it for 300 frames and take a picture.

Const driverFrames = 300, driverSpaceKey = 57, driverWalkKey = 17

Function KeyDown(key)
	Return key = driverWalkKey And driverFrame >= 30 And driverFrame < 150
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

Function Flip(vwait = 1)
	driverFrame = driverFrame + 1
	Topic("frame " + driverFrame)
	If driverFrame = 1 Then DrawSmall()
	If driverFrame = driverFrames - 5 Then DrawInFull()
	If driverFrame < driverFrames Then Return
	TakePicture()
	Finish()
End Function
