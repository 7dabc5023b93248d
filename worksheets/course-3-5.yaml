# The courses of grades 3 to 5. Choose one with --grade.
# Each has a file of its own to read, copy and edit, such as course-4.yaml.
course: 3-5
grade: 4
