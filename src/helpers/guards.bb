; ---- Private: errors and options ---------------------------------------------------------------------------

; Each phx_Need function returns True, or reports what the helper of that name lacks.
Function phx_Need%(helper$, holds, cause$)
	If holds Then Return True
	phReportError(helper, cause)
End Function

Function phx_NeedEntity%(helper$, argument$, entity)
	Return phx_Need(helper, entity, argument + " is 0: it may have failed to load")
End Function

Function phx_NeedClass%(helper$, argument$, entity, class$)
	If Not phx_NeedEntity(helper, argument, entity) Then Return False
	Return phx_Need(helper, EntityClass(entity) = class, argument + " is a " + EntityClass(entity) + ", not a " + class)
End Function

Function phx_NeedTriangles%(helper$, entity)
	If Not phx_NeedEntity(helper, "entity", entity) Then Return False
	Return phx_Need(helper, phx_HasTriangles(entity), "entity has no triangles, nor have its children")
End Function

Function phx_NeedBody%(helper$, body)
	If phBodyExists(body) Then Return True
	phReportError(helper, "body " + body + " does not exist")
End Function

; Passes on what a command returned. After a refusal, it puts the helper's name before the command's error.
Function phx_Made%(helper$, result)
	If result = 0 Then phReportError(helper, phGetError())
	Return result
End Function

; Returns the former value, for the caller to put back.
Function phx_SwapOption$(name$, value$)
	Local former$ = phGetOption(name)
	phSetOption(name, value)
	Return former
End Function

; Along Y, and as high as height with its caps.
Function phx_CreateCapsule%(radius#, height#, mass#)
	Local axis$ = phx_SwapOption("round_axis", "y"), meaning$ = phx_SwapOption("capsule_height", "total")
	Local body = phBodyCreateCapsule(radius, height, mass)
	phSetOption("round_axis", axis)
	phSetOption("capsule_height", meaning)
	Return body
End Function
