Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

terrain = CreateTerrain(16) : ScaleEntity terrain, 1, 3, 1 : TerrainShading terrain, True
heights = CreateBank(4 * 17 * 17)
For z = 0 To 16
    For x = 0 To 16
        height# = 0.5 + 0.4 * Cos(45 * x) * Cos(45 * z)
        ModifyTerrain terrain, x Mod 16, z Mod 16, height
        PokeFloat heights, 4 * (z * 17 + x), 3 * height
    Next
Next
Place phTerrainCreate(17, 1, heights), terrain, -8, 0, -4
FreeBank heights
For i = -4 To 4
    MakeBall i, 5, Rnd(0, 6), 0.4, 1
Next

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    RenderWorld
    Text 10, 10, "17 x 17 heights"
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

Function MakeBall(x#, y#, z#, radius#, mass#)
    mesh = CreateSphere(12) : ScaleEntity mesh, radius, radius, radius
    Return Place(phBodyCreateSphere(radius, radius, radius, mass), mesh, x, y, z)
End Function
