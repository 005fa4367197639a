; ---- Debug drawing -----------------------------------------------------------------------------------------

;; Draws what the physics sees within radius of the camera, over the picture: call it after RenderWorld. parts
;; is a sum of PH_DEBUG_ constants. Returns the number of lines in view.
Function phxDrawDebug%(camera, parts = PH_DEBUG_ALL, radius# = 50)
	If Not phx_NeedClass("phxDrawDebug", "camera", camera, "Camera") Then Return 0
	If phx_lines = 0 Then phx_lines = CreateBank(28 * phx_maxLines)
	Local x# = EntityX(camera, True), y# = EntityY(camera, True), z# = EntityZ(camera, True)
	Local count = phDebugGetLines(phx_lines, phx_maxLines, parts, x, y, z, radius)
	Local red = ColorRed(), green = ColorGreen(), blue = ColorBlue(), i, drawn
	Local view.phx_View = phx_ViewOf(camera)
	LockBuffer GraphicsBuffer()
	; Contacts and joints come first, and belong on top.
	For i = count - 1 To 0 Step -1
		drawn = drawn + phx_DrawLine(view, 28 * i)
	Next
	UnlockBuffer GraphicsBuffer()
	Delete view
	Color red, green, blue
	Return drawn
End Function

; ---- Private: debug drawing --------------------------------------------------------------------------------

Const phx_maxLines = 20000
Global phx_lines

; A point of the camera's space is drawn at (middleX + zoomX * x / w, middleY + zoomY * y / w), where w is z, or 1
; for a camera without perspective.
Type phx_View
	Field camera, near#, perspective
	Field middleX#, middleY#, zoomX#, zoomY#
End Type

Function phx_ViewOf.phx_View(camera)
	Local view.phx_View = New phx_View
	view\camera = camera
	phx_Project(camera, 0, 0, 1)
	; Whatever the point's depth, ProjectedZ gives that of the near plane.
	view\near = ProjectedZ()
	view\middleX = ProjectedX() : view\middleY = ProjectedY()
	phx_Project(camera, 1, 1, 1)
	view\zoomX = ProjectedX() - view\middleX : view\zoomY = ProjectedY() - view\middleY
	phx_Project(camera, 1, 1, 0.5)
	view\perspective = ProjectedX() - view\middleX > 1.5 * view\zoomX
	Return view
End Function

; Sets point to the screen's x and y times w, then w, then the depth beyond the near plane.
Function phx_SeePoint(view.phx_View, at, point#[3])
	TFormPoint PeekFloat(phx_lines, at), PeekFloat(phx_lines, at + 4), PeekFloat(phx_lines, at + 8), 0, view\camera
	If view\perspective Then point[2] = TFormedZ() Else point[2] = 1
	point[0] = view\middleX * point[2] + view\zoomX * TFormedX()
	point[1] = view\middleY * point[2] + view\zoomY * TFormedY()
	point[3] = TFormedZ() - view\near
End Function

; Cuts the line from a to b at a plane, given how far inside it each end is. Returns False if nothing is left.
Function phx_Clip%(a#[3], b#[3], insideA#, insideB#)
	If insideA >= 0 And insideB >= 0 Then Return True
	If insideA < 0 And insideB < 0 Then Return False
	Local share# = insideA / (insideA - insideB), i, cut#
	For i = 0 To 3
		cut = a[i] + share * (b[i] - a[i])
		If insideA < 0 Then a[i] = cut Else b[i] = cut
	Next
	Return True
End Function

Function phx_DrawLine%(view.phx_View, at)
	Local a#[3], b#[3], right# = 2 * view\middleX - 1, bottom# = 2 * view\middleY - 1
	phx_SeePoint(view, at, a)
	phx_SeePoint(view, at + 12, b)
	If Not phx_Clip(a, b, a[3], b[3]) Then Return False
	If Not phx_Clip(a, b, a[0], b[0]) Then Return False
	If Not phx_Clip(a, b, a[1], b[1]) Then Return False
	If Not phx_Clip(a, b, right * a[2] - a[0], right * b[2] - b[0]) Then Return False
	If Not phx_Clip(a, b, bottom * a[2] - a[1], bottom * b[2] - b[1]) Then Return False
	Select Int(PeekFloat(phx_lines, at + 24))
		Case PH_LINE_AWAKE : Color 0, 170, 40
		Case PH_LINE_ASLEEP : Color 40, 90, 255
		Case PH_LINE_TRIGGER : Color 240, 200, 0
		Case PH_LINE_KINEMATIC : Color 0, 200, 220
		Case PH_LINE_CONTACT : Color 255, 30, 30
		Case PH_LINE_JOINT : Color 230, 40, 230
		Default : Color 110, 110, 110
	End Select
	Line a[0] / a[2], a[1] / a[2], b[0] / b[2], b[1] / b[2]
	Return True
End Function
