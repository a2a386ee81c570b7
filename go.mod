module github.com/digitwalk/digitwalk

go 1.26.0

require pgregory.net/rapid v1.3.0

require (
	github.com/google/uuid v1.6.0 // indirect
	github.com/maxence-charriere/go-app/v10 v10.1.11
)
