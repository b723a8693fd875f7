functionTables: [DUM]
