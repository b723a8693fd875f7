stdout: The area of the set is about 1.5
