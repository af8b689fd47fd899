from django.urls import include, path

urlpatterns = [path("", include("scoresheets.web.urls"))]
