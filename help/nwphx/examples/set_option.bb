phWorldCreate 1

former$ = phGetOption("ray_result")
phSetOption "ray_result", "body"
Print "The floor's handle: " + phRayCast(0, 1, 0, 0, -1, 0)
phSetOption "ray_result", former
If Not phSetOption("round_axis", "q") Then Print phGetError()

WaitKey
phWorldDestroy
End
