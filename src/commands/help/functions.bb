; Functions that the examples share. Each is appended, with its comment, to the examples that call it.

; Places a body, and gives it a mesh to be seen by.
Function Place(body, mesh, x#, y#, z#)
    EntityColor mesh, Rand(120, 255), Rand(120, 255), Rand(120, 255)
    phBodySetEntity body, mesh
    phBodySetPos body, x, y, z
    Return body
End Function

Function MakeBox(x#, y#, z#, sizeX#, sizeY#, sizeZ#, mass#)
    mesh = CreateCube() : ScaleEntity mesh, sizeX / 2, sizeY / 2, sizeZ / 2
    Return Place(phBodyCreateBox(sizeX, sizeY, sizeZ, mass), mesh, x, y, z)
End Function

Function MakeBall(x#, y#, z#, radius#, mass#)
    mesh = CreateSphere(12) : ScaleEntity mesh, radius, radius, radius
    Return Place(phBodyCreateSphere(radius, radius, radius, mass), mesh, x, y, z)
End Function

Function PokePoint(bank, index, x#, y#, z#)
    PokeFloat bank, 12 * index, x
    PokeFloat bank, 12 * index + 4, y
    PokeFloat bank, 12 * index + 8, z
End Function

; A bank with the 8 corners of a unit cube that starts at x.
Function CubeCorners(x#)
    bank = CreateBank(8 * 12)
    For i = 0 To 7
        PokePoint bank, i, x + (i Mod 2), (i / 2) Mod 2, i / 4
    Next
    Return bank
End Function

Function Simulate(seconds#)
    For i = 1 To Int(60 * seconds)
        phWorldStep 1.0 / 60
    Next
End Function

; Tires 1 and 2 are in front, 3 and 4 behind.
Function MakeVehicle(chassis)
    vehicle = phJointVehicleCreate(0, 1, 0, chassis)
    For i = 0 To 3
        x# = 2.4 * (i Mod 2) - 1.2 : z# = 1.4 - 2.8 * (i / 2)
        phJointVehicleAddTire vehicle, x, -0.4, z, 1, 0, 0, 20, 0.4, 0.5, 40, 600, 0.3, 0
    Next
    Return vehicle
End Function
