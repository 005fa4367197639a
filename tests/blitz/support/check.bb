; Checks for programs that run in a real Blitz3D. Each failure is a line of result.txt, and Finish adds the verdict.

Global checkFile = WriteFile("result.txt"), checkCount, checkFailures, checkTopic$

Function Topic(name$)
	CheckNoError()
	checkTopic = name
End Function

Function Check(holds, what$)
	checkCount = checkCount + 1
	If holds Then Return
	checkFailures = checkFailures + 1
	WriteLine checkFile, "Failed: " + checkTopic + ": " + what
End Function

; Blitz's comparisons can take NaN for true.
Function IsNear(value#, expected#, tolerance#)
	Return Str(value) <> "NaN" And Abs(value - expected) <= tolerance
End Function

Function CheckNear(value#, expected#, tolerance#, what$)
	Check(IsNear(value, expected, tolerance), what + " is " + value + ", not " + expected)
End Function

Function CheckNoError()
	Local message$ = phGetError()
	Check(message = "", message)
End Function

; The latest error must start with the name of what failed, and hold these words.
Function CheckError(source$, cause$)
	Local message$ = phGetError()
	Check(Instr(message, source + ": ") = 1 And Instr(message, cause) > 0, source + " says '" + message + "', not '" + cause + "'")
End Function

Function CheckFails(result, source$, cause$)
	Check(result = 0, source + " returns " + result)
	CheckError(source, cause)
End Function

Function CheckAt(entity, x#, y#, z#, what$)
	CheckNear(EntityX(entity, True), x, 0.001, what + "'s x")
	CheckNear(EntityY(entity, True), y, 0.001, what + "'s y")
	CheckNear(EntityZ(entity, True), z, 0.001, what + "'s z")
End Function

Function CheckAngle(value#, expected#, what$)
	CheckNear((value - expected + 540) Mod 360, 180, 0.01, "180 + the error in " + what)
End Function

Function CheckFollows(entity, body, what$)
	CheckAt(entity, phBodyGetX(body), phBodyGetY(body), phBodyGetZ(body), what)
	CheckAngle(EntityPitch(entity, True), phBodyGetPitch(body), what + "'s pitch")
	CheckAngle(EntityYaw(entity, True), phBodyGetYaw(body), what + "'s yaw")
	CheckAngle(EntityRoll(entity, True), phBodyGetRoll(body), what + "'s roll")
End Function

Function Advance(steps)
	Local i
	For i = 1 To steps
		phWorldStep(1.0 / 60)
	Next
End Function

; A body that touches nothing, bound to the entity. With a mass it flies and tumbles.
Function Flyer(entity, x#, y#, z#, mass# = 1)
	Local body = phBodyCreateNull(mass)
	phBodySetPos(body, x, y, z)
	phBodySetRot(body, 10, 20, 30)
	If mass > 0 Then phBodySetVel(body, 1, 2, x) : phBodySetOmega(body, 1, y / 4, 2)
	phBodySetEntity(body, entity)
	Return body
End Function

Function Arrange(entity, x#, y#, z#, pitch#, yaw#, roll#, scaleX# = 1, scaleY# = 1, scaleZ# = 1)
	PositionEntity entity, x, y, z
	RotateEntity entity, pitch, yaw, roll
	ScaleEntity entity, scaleX, scaleY, scaleZ
	Return entity
End Function

Function Finish()
	CheckNoError()
	If checkFailures = 0
		WriteLine checkFile, "PASSED " + checkCount + " checks"
	Else
		WriteLine checkFile, "FAILED " + checkFailures + " of " + checkCount + " checks"
	EndIf
	CloseFile checkFile
	End
End Function
