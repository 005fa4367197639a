phWorldCreate 1

phBodyCompoundExBegin
head = CubeCorners(2) : peen = CubeCorners(3)
phBodyCompoundExAddHullDens head, 8, 7.8
phBodyCompoundExAddHull peen, 8, 3
FreeBank head : FreeBank peen
shaft = phBodyCreateBox(0.3, 4, 0.3, 1)
phBodySetPos shaft, 2.5, -2, 0.5
phBodyCompoundExAddBody shaft
phBodyDestroy shaft
hammer = phBodyCompoundExEnd()
Print "Mass: " + phBodyGetMass(hammer)
Print "Centre: " + phBodyGetMassCentreX(hammer) + ", " + phBodyGetMassCentreY(hammer)

WaitKey
phWorldDestroy
End

; A bank with the 8 corners of a unit cube that starts at x.
Function CubeCorners(x#)
    bank = CreateBank(8 * 12)
    For i = 0 To 7
        PokePoint bank, i, x + (i Mod 2), (i / 2) Mod 2, i / 4
    Next
    Return bank
End Function

Function PokePoint(bank, index, x#, y#, z#)
    PokeFloat bank, 12 * index, x
    PokeFloat bank, 12 * index + 4, y
    PokeFloat bank, 12 * index + 8, z
End Function
