#include <algorithm>
#include <fstream>
#include <iostream>
using namespace std;

int main() {
    int capacity;
    cin >> capacity;
    ifstream file("cargo.txt");
    int a[1000], n = 0;
    while (file >> a[n])
        n++;
    sort(a, a + n);
    int count = 0;
    while (count < n && a[count] <= capacity)
        capacity -= a[count++];
    int room = capacity + a[count - 1], heaviest = 0;
    for (int i = 0; i < n; i++)
        if (a[i] <= room)
            heaviest = a[i];
    cout << count << " " << heaviest << endl;
}
