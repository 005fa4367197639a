phWorldCreate 1

For i = 1 To 3
    target = phBodyCreateBox(1, 1, 1, 0)
    phBodySetPos target, 2 * i, 1, 10
    phBodySetData target, 100 * i
Next
If phRayCast(4, 1, 0, 4, 1, 50) Then Print "Score: " + phBodyGetData(phRayGetBody())

WaitKey
phWorldDestroy
End
