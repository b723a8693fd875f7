stderr: four
