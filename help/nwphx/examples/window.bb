phWorldCreate 1

pane = phBodyCreateBox(4, 4, 0.1, 0) : phBodySetPos pane, 0, 2, 5
Print "Seen by rays: " + phBodyGetRayCasting(pane) + ", hit: " + phRayCast(0, 2, 0, 0, 2, 10)
phBodySetRayCasting pane, 0
Print "Seen by rays: " + phBodyGetRayCasting(pane) + ", hit: " + phRayCast(0, 2, 0, 0, 2, 10)

WaitKey
phWorldDestroy
End
