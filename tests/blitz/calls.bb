Include "support/check.bb"

Type Tetrahedron
	Field x0#, y0#, z0#, x1#, y1#, z1#, x2#, y2#, z2#, x3#, y3#, z3#
End Type

; At Blitz's 24 bits the small term is lost. At 53 or 64 it would survive.
Function IsSinglePrecision(one#, small#)
	Return (one + small) - one = 0
End Function

; Blitz works out the right side of a sum first, and holds it on the x87 stack during the call.
Function NestedSum#(body, a#, b#, c#)
	Return ((phBodyGetYaw(body) + a * a) + b * b) + c * c + (a * b + (b * c + phBodyGetX(body)))
End Function

Topic("phWorldCreate takes the plane alone")
Check(IsSinglePrecision(1, 0.00000001), "Blitz does not start at 24 bits")
phWorldCreate(1)
body = phBodyCreateBox(1, 1, 1, 1)
phBodySetPos(body, 2, 1, 0)
phBodySetRot(body, 0, 30, 0)

Topic("floats come back whole in the middle of an expression")
For i = 1 To 20
	CheckNear(NestedSum(body, 1, 2, 3), 54, 0.001, "the sum")
Next

Topic("a box comes to rest on the plane")
Advance(240)
CheckNear(phBodyGetY(body), 0.5, 0.01, "its height")
Check(phBodyGetSleep(body) = 1, "it is awake")

Topic("a Type object serves as a bank")
t.Tetrahedron = New Tetrahedron
t\x1 = 1 : t\y2 = 2 : t\z3 = 3
CheckNear(phBodyGetVolume(phBodyCreateHull(t, 4, 1)), 1, 0.001, "the volume")

Topic("strings go both ways")
Check(phSetOption("simd", "sse2") = 1, "the option is refused")
Check(phGetVersion() <> "", "the version is empty")
CheckNear(phBodyGetX(-5), 0, 0, "a bad handle's x")
Check(Instr(phGetError(), "phBodyGetX") > 0, "the error does not name its command")

Topic("Blitz's arithmetic is as it was")
Check(IsSinglePrecision(1, 0.00000001), "the precision has changed")
half# = 2.5
Check(Int(half) = 2 And Int(half + 1) = 4 And Int(-half) = -2, "the rounding has changed")

Finish()
