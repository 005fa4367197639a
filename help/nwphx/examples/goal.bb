Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

zone = MakeBox(0, 1, 0, 3, 2, 3, 0)
phBodySetTrigger zone, 1
EntityAlpha phBodyGetEntity(zone), 0.3
For i = 1 To 5
    phBodySetVel MakeBall(-2 - i, 0.4, Rnd(-1, 1), 0.4, 1), 4, 0, 0
Next

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    Repeat
        kind = phEventNext()
        If kind = 3 Then inside = inside + 1
        If kind = 4 Then inside = inside - 1
    Until kind = 0
    RenderWorld
    Text 10, 10, "Trigger: " + phBodyGetTrigger(zone)
    Text 10, 30, "Inside: " + inside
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
