Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

plank = MakeBox(0, 0.25, 0, 4, 0.5, 1, 10)

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    TFormPoint 1, 0, 0, phBodyGetEntity(plank), 0
    x# = TFormedX() : y# = TFormedY() : z# = TFormedZ()
    If KeyDown(2) Then phBodyAddForceAtPos plank, 0, 70, 0, x, y, z
    If KeyDown(3) Then phBodyAddRelForceAtRelPos plank, 0, 0, 70, 2, 0, 0
    If KeyHit(4) Then phBodyAddImpulse plank, x, y, z, 0, 12, 0
    RenderWorld
    Text 10, 10, "1: lift the end   2: push it sideways   3: kick it"
    WaitTimer timer : Flip False
Wend
phWorldDestroy
End

Function MakeBox(x#, y#, z#, sizeX#, sizeY#, sizeZ#, mass#)
    mesh = CreateCube() : ScaleEntity mesh, sizeX / 2, sizeY / 2, sizeZ / 2
    Return Place(phBodyCreateBox(sizeX, sizeY, sizeZ, mass), mesh, x, y, z)
End Function

; Places a body, and gives it a mesh to be seen by.
Function Place(body, mesh, x#, y#, z#)
    EntityColor mesh, Rand(120, 255), Rand(120, 255), Rand(120, 255)
    phBodySetEntity body, mesh
    phBodySetPos body, x, y, z
    Return body
End Function
