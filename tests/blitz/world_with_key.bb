; Runs with the other nwphx.decls, for sources that pass a licence key.
Include "support/check.bb"

; A wrong count of arguments would upset the stack, and with it this function's return.
Function HeightAfterFall#(plane, key$)
	phWorldCreate(plane, key)
	Local body = phBodyCreateSphere(0.5, 0.5, 0.5, 1)
	phBodySetPos(body, 0, 1, 0)
	Advance(180)
	Return phBodyGetY(body)
End Function

Topic("phWorldCreate takes any key")
CheckNear(HeightAfterFall(1, "any key at all"), 0.5, 0.01, "the height on the plane")
Check(HeightAfterFall(0, "") < -30, "the ball does not fall without a plane")
Finish()
