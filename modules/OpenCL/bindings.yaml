functionTables: [CL]
