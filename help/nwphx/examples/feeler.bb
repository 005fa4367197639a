Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

MakeBall -2, 0, 0, 2, 0
MakeBox 2, 1, 0, 2, 2, 2, 0
probe = CreateSphere() : EntityAlpha probe, 0.5
marker = CreateCone() : ScaleEntity marker, 0.15, 0.4, 0.15 : EntityColor marker, 255, 0, 0

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    frame = frame + 1 : x# = 5 * Sin(frame / 2.0)
    phSweepSphere(1, x, 10, 0, x, 0, 0, -1, 0)
    PositionEntity probe, phSweepGetStopX(), phSweepGetStopY(), phSweepGetStopZ()
    PositionEntity marker, phSweepGetX(), phSweepGetY(), phSweepGetZ()
    AlignToVector marker, phSweepGetNX(), phSweepGetNY(), phSweepGetNZ(), 2
    RenderWorld
    Text 10, 10, "Body " + phSweepGetBody() + " of material " + phSweepGetMat() + " after " + phSweepGetDistance()
    WaitTimer timer : Flip False
Wend
phWorldDestroy
End

Function MakeBox(x#, y#, z#, sizeX#, sizeY#, sizeZ#, mass#)
    mesh = CreateCube() : ScaleEntity mesh, sizeX / 2, sizeY / 2, sizeZ / 2
    Return Place(phBodyCreateBox(sizeX, sizeY, sizeZ, mass), mesh, x, y, z)
End Function

Function MakeBall(x#, y#, z#, radius#, mass#)
    mesh = CreateSphere(12) : ScaleEntity mesh, radius, radius, radius
    Return Place(phBodyCreateSphere(radius, radius, radius, mass), mesh, x, y, z)
End Function

; Places a body, and gives it a mesh to be seen by.
Function Place(body, mesh, x#, y#, z#)
    EntityColor mesh, Rand(120, 255), Rand(120, 255), Rand(120, 255)
    phBodySetEntity body, mesh
    phBodySetPos body, x, y, z
    Return body
End Function
