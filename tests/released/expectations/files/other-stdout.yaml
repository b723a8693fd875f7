stdout: four
