Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

For i = 0 To 24
    MakeBox i Mod 5 - 2, 0.25, i / 5 - 2, 0.5, 0.5, 0.5, 1
Next

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    If KeyDown(57) Then phWorldMagnetize 0, 4, 0, 10, 15, 20, 0, 40
    If KeyHit(28) Then phWorldMagnetize 0, -1, 0, 10, 0, -1000, 0, 600
    RenderWorld
    Text 10, 10, "Space: magnet   Enter: explosion"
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
