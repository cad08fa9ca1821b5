package meshfile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"firelane/maps"
	"firelane/scene"
)

// readOBJ reads vertices and faces. Nothing else in the file bears on its shape.
func readOBJ(data []byte, _ string) (mesh, error) {
	var r obj
	err := eachStatement(data, func(keyword string, values []string) error {
		switch keyword {
		case "v":
			return r.vertex(values)
		case "f":
			return r.face(values)
		}
		return nil
	})
	return r.mesh, err
}

// obj gathers the faces of an OBJ file.
type obj struct {
	mesh
	corners []int32
}

func (r *obj) vertex(values []string) error {
	if len(r.vertices) == maxVertices {
		return errVertices
	}
	p, err := parsePoint(values)
	r.vertices = append(r.vertices, p)
	return err
}

func (r *obj) face(values []string) error {
	switch {
	case len(values) < 3:
		return errors.New("a face needs three corners: the file may be cut short")
	case len(values) > scene.MaxCorners:
		return fmt.Errorf("a face is over the limit of %d corners", scene.MaxCorners)
	case len(r.triangles)+len(values)-2 > maps.MaxTriangles:
		return errTriangles
	}
	r.corners = r.corners[:0]
	for _, value := range values {
		value, _, _ = strings.Cut(value, "/")
		n, err := strconv.Atoi(value)
		if n < 0 {
			n += len(r.vertices) + 1
		}
		if err != nil || n < 1 || n > len(r.vertices) {
			return fmt.Errorf("a face uses vertex %.40q, but there are %d vertices so far", value, len(r.vertices))
		}
		r.corners = append(r.corners, int32(n-1))
	}
	r.addPolygon(r.corners)
	return nil
}
