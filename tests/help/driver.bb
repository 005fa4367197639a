; Runs the help's examples unseen and at full speed. Its functions win over Blitz3D's of the same names.

Const driverFrames = 120
Global driverFrame

Graphics3D 320, 240, 0, 2
CloseFile WriteFile("result.txt")

; The file is closed each time, so that a crash leaves the name of its example there.
Function Record(message$)
	Local size = FileSize("result.txt"), file = OpenFile("result.txt")
	SeekFile file, size
	WriteLine file, message
	CloseFile file
End Function

Function BeginExample(name$)
	Record name
	ClearWorld
	driverFrame = 0
End Function

Function EndExample()
	Local message$ = phGetError()
	If message <> "" Then Record "FAILED: " + message
End Function

Function EndExamples()
	Record "FINISHED"
	End
End Function

; Halfway through, the player hits every key but Esc, and clicks the middle of the window.
Function KeyHit(key)
	If key = 1 Then Return driverFrame >= driverFrames
	Return driverFrame = driverFrames / 2
End Function

; From then on all are held but Right and Down, which would cancel Left and Up.
Function KeyDown(key)
	Return driverFrame >= driverFrames / 2 And key <> 205 And key <> 208
End Function

Function MouseHit(button)
	Return driverFrame = driverFrames / 2
End Function

Function MouseX()
	Return GraphicsWidth() / 2
End Function

Function MouseY()
	Return GraphicsHeight() / 2
End Function

Function Flip(vwait)
	driverFrame = driverFrame + 1
End Function

Function Print(message$)
	Record "    " + message
End Function

Function Text(x, y, message$)
	If driverFrame = driverFrames - 1 Then Print message
End Function

Function RenderWorld()
End Function

Function CreateTimer(rate)
End Function

Function WaitTimer(timer)
End Function

Function WaitKey()
End Function
