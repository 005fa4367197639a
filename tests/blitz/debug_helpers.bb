Include "support/check.bb"
Include "../../include/nwphx.bb"
Graphics3D 160, 120, 0, 2
SetBuffer BackBuffer()

Const grey = $6E6E6E, green = $00AA28, blue = $285AFF, yellow = $F0C800, cyan = $00C8DC, red = $FF1E1E, magenta = $E628E6
Global camera

Function StartAfresh(name$)
	Topic(name)
	ClearWorld
	phWorldCreate(0)
	camera = CreateCamera()
	Cls
End Function

Function Box(x#, y#, z#, width#, height#, depth#, mass# = 0)
	Local body = phBodyCreateBox(width, height, depth, mass)
	phBodySetPos(body, x, y, z)
	Return body
End Function

; The pixels of a colour in a rectangle of the screen.
Function Pixels(colour, x0 = 0, y0 = 0, x1 = 159, y1 = 119)
	Local x, y, count
	LockBuffer BackBuffer()
	For y = y0 To y1
		For x = x0 To x1
			count = count + ((ReadPixelFast(x, y, BackBuffer()) And $FFFFFF) = colour)
		Next
	Next
	UnlockBuffer BackBuffer()
	Return count
End Function

Function IsDrawn(x#, y#, z#)
	CameraProject camera, x, y, z
	Return Pixels(grey, ProjectedX() - 1, ProjectedY() - 1, ProjectedX() + 1, ProjectedY() + 1) > 0
End Function

For mode = 1 To 2
	StartAfresh("a box's corners are where Blitz projects them in mode " + mode)
	Box(1, 2, 3, 2, 2, 2)
	Arrange(camera, 4, 5, -2, 25, 30, 10)
	CameraProjMode camera, mode
	If mode = 1 Then CameraZoom camera, 1.3 Else CameraZoom camera, 0.25
	Color 1, 2, 3
	Check(phxDrawDebug(camera) = 12, "not 12 edges")
	Check(ColorRed() = 1 And ColorGreen() = 2 And ColorBlue() = 3, "the colour is not put back")
	For i = 0 To 7
		Check(IsDrawn(2 * (i And 1), 1 + (i And 2), 2 + (i And 4) / 2), "corner " + i + " is missing")
	Next
Next

For near = 1 To 3 Step 2
	StartAfresh("edges that pass the camera are cut at a near plane of " + near)
	Box(0, 0, 0, 1, 1, 20)
	CameraRange camera, near, 100
	Check(phxDrawDebug(camera) = 8, "not 8 edges")
	Check(IsDrawn(0.5, 0.5, near + 0.01) And IsDrawn(-0.5, -0.5, 6), "an edge is missing")
	reach = 40 / near + 2
	Check(Pixels(grey) = Pixels(grey, 80 - reach, 60 - reach, 80 + reach, 60 + reach), "an edge comes too near")
Next

StartAfresh("lines keep to the viewport")
Box(0, 0, 4, 500, 1, 1)
CameraViewport camera, 40, 30, 80, 60
Origin 40, 30
Check(phxDrawDebug(camera) = 4, "not 4 edges")
Origin 0, 0
Check(Pixels(grey) >= 160 And Pixels(grey) = Pixels(grey, 40, 30, 119, 89), "they are outside, or short")

StartAfresh("what is behind or far off is not drawn")
Box(0, 0, -5, 1, 1, 1)
Box(0, 0, 30, 1, 1, 1)
Check(phxDrawDebug(camera, PH_DEBUG_ALL, 20) = 0 And Pixels(grey) = 0, "it is")

StartAfresh("each kind has its colour")
Box(0, -2, 8, 12, 1, 2)
phBodySetAutoSleep(Box(-4, -1, 8, 1, 1, 1, 1), 0)
phBodySetSleep(Box(-2, 2, 8, 1, 1, 1, 1), 1)
phBodySetTrigger(Box(0, 2, 8, 1, 1, 1), 1)
phBodySetKinematic(Box(2, 2, 8, 1, 1, 1), 1)
phJointRopeCreate(4, 1, 8, 4, 4, 8, Box(4, 1, 8, 1, 1, 1, 1), 0)
Advance(5)
phxDrawDebug(camera, PH_DEBUG_SHAPES)
Check(Pixels(grey) > 0 And Pixels(green) > 0 And Pixels(blue) > 0, "a solid body is missing")
Check(Pixels(yellow) > 0 And Pixels(cyan) > 0, "the trigger or the kinematic body is missing")
Check(Pixels(red) = 0 And Pixels(magenta) = 0, "more than shapes is drawn")
phxDrawDebug(camera)
Check(Pixels(red) > 0 And Pixels(magenta) > 0, "the contacts or the joint are missing")

Finish()
