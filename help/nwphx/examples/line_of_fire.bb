phWorldCreate 1

friend = phBodyCreateBox(1, 2, 1, 0) : phBodySetPos friend, 0, 1, 3
phBodySetGroup friend, 2, -1
wall = phBodyCreateBox(4, 4, 1, 0) : phBodySetPos wall, 0, 2, 8
phBodySetMat wall, phMatCreate()
If phRayCastEx(0, 1, 0, 0, 1, 20, -1, 0) Then Print "All groups: " + phRayGetDistance() + ", material " + phRayGetMat()
If phRayCastEx(0, 1, 0, 0, 1, 20, ~2, 0) Then Print "All but 2: " + phRayGetDistance() + ", material " + phRayGetMat()

WaitKey
phWorldDestroy
End
