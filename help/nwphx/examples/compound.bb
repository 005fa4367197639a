Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

phBodyCompoundBegin
corners = CubeCorners(0)
phBodyCompoundAddHull corners, 8
FreeBank corners
part = phBodyCreateSphere(1, 1, 1, 0)
phBodySetPos part, -1, 0.5, 0.5
phBodyCompoundAddBody part
phBodyDestroy part

model = CreateCube() : FitMesh model, 0, 0, 0, 1, 1, 1
PositionEntity CreateSphere(16, model), -1, 0.5, 0.5
body = Place(phBodyCompoundEnd(5), model, 0, 5, 0)

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    RenderWorld
    Text 10, 10, "Volume: " + phBodyGetVolume(body)
    WaitTimer timer : Flip False
Wend
phWorldDestroy
End

; Places a body, and gives it a mesh to be seen by.
Function Place(body, mesh, x#, y#, z#)
    EntityColor mesh, Rand(120, 255), Rand(120, 255), Rand(120, 255)
    phBodySetEntity body, mesh
    phBodySetPos body, x, y, z
    Return body
End Function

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
