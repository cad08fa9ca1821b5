package words

type turnBook struct{ silent }
