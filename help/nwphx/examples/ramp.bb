Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

mesh = CreateCube() : ScaleMesh mesh, 4, 0.2, 2 : RotateMesh mesh, 0, 0, -15
s = GetSurface(mesh, 1)
Local x#[2], y#[2], z#[2]
phLevelBuildBegin
For t = 0 To CountTriangles(s) - 1
    For i = 0 To 2
        v = TriangleVertex(s, t, i)
        x[i] = VertexX(s, v) : y[i] = VertexY(s, v) : z[i] = VertexZ(s, v)
    Next
    phLevelAddFace x[0], y[0], z[0], x[1], y[1], z[1], x[2], y[2], z[2]
Next
Place phLevelBuildEnd(), mesh, 0, 1.5, 0
MakeBall -3, 5, 0, 0.5, 1

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    RenderWorld
    Text 10, 10, "A level of " + CountTriangles(s) + " triangles"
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
