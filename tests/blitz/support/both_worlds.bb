; newton.bb's phWorldCreate must give an old game's world with any key, and the usual one with none.

; A capsule of radius 0.5 and height 2 is 2 long with its caps, or 3 where the height is its straight part.
Function CapsuleLength#()
	phBodyCreateCapsule(0.5, 2, 0)
	phRayCast(0, 9, 0, 0, 0, 0)
	Return 2 * phRayGetY()
End Function

Function CheckBothWorlds()
	Topic("the key is optional")
	phWorldCreate(0, "any key") : CheckNear(CapsuleLength(), 3, 0.001, "the length with a key")
	phWorldCreate(0) : CheckNear(CapsuleLength(), 2, 0.001, "the length without a key")
	phWorldCreate 0, "" : CheckNear(CapsuleLength(), 3, 0.001, "the length with an empty key")
	phWorldCreate(True) : Check(phRayCast(0, 1, 0, 0, -1, 0), "there is no floor without a key")
	phWorldCreate(True, "any key") : Check(phRayCast(0, 1, 0, 0, -1, 0), "there is no floor with a key")
End Function
