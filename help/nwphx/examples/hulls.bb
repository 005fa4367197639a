Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

mesh = CreateCone(5) : surface = GetSurface(mesh, 1)
bank = CreateBank(12 * 100)
For v = 0 To CountVertices(surface) - 1
    PokePoint bank, v, VertexX(surface, v), VertexY(surface, v), VertexZ(surface, v)
Next
Place phBodyCreateHull(bank, CountVertices(surface), 1), CopyEntity(mesh), -2, 4, 0

For i = 0 To 3 * CountTriangles(surface) - 1
    v = TriangleVertex(surface, i / 3, i Mod 3)
    PokePoint bank, i, VertexX(surface, v), VertexY(surface, v), VertexZ(surface, v)
Next
Place phBodyCreateMesh(bank, 3 * CountTriangles(surface), 1), mesh, 2, 6, 0
FreeBank bank

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    RenderWorld
    Text 10, 10, "Left: phBodyCreateHull   Right: phBodyCreateMesh"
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

Function PokePoint(bank, index, x#, y#, z#)
    PokeFloat bank, 12 * index, x
    PokeFloat bank, 12 * index + 4, y
    PokeFloat bank, 12 * index + 8, z
End Function
